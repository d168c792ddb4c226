import { TURN, type Vec3 } from './projection.ts';

/** Dimensions that a model and the figure that animates it must agree on. */

/** The height of a trailer's deck. */
export const DECK = 12;
export const TOY_HEADINGS = 16;
/** Of the bumper cars, the train and the rockets. */
export const FAIR_HEADINGS = 16;
export const GUEST_HEADINGS = 8;
export const GUEST_LOOKS = 6;
/** The height of the middle of a guest's head. */
export const HEAD_HEIGHT = 20.5;

export const WHEEL = { radius: 28, hub: 43, gondolas: 7 } as const;
export const SWING = { pivot: 76, drop: 65 } as const;
export const CAROUSEL = { ring: 29, horses: 5, canopySteps: 6, horseHeadings: 12 } as const;
export const TEACUPS = { ring: 28, cups: 5, headings: 8 } as const;
export const COASTER = { cars: 6, steps: 40 } as const;

/** The open coaster's track, once round from 0 to 1: low along the front, over a tall hump at the back. */
export function coasterCircuit(t: number): Vec3 {
  const [cos, sin] = [Math.cos(t * TURN), Math.sin(t * TURN)];
  const back = (1 - sin) / 2;
  return [40 * cos, 21 * sin, 5 + 16 * back ** 2 + 27 * back ** 9];
}
