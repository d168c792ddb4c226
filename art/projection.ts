/**
 * The park is a diorama: x runs right, y towards the viewer and z up, in units of one pixel on a phone 390 wide.
 * A camera is tilted about the x axis only, which keeps the depot's grid square to the screen.
 */
export interface Camera {
  /** How far down the screen one unit of y goes. */
  readonly y: number;
  /** How far up the screen one unit of z goes. */
  readonly z: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Vec3 = readonly [x: number, y: number, z: number];

/** For the ground and all that must match its cells, such as trailers. */
export const GROUND: Camera = { y: 5 / 6, z: 0.75 };

/** For what stands upright. From the ground's steep angle a guest is all hair and a carousel all roof. */
export const UPRIGHT: Camera = { y: 0.4, z: 0.9165 };

export const TURN = 2 * Math.PI;

/** A depot cell on the screen. */
export const CELL_WIDTH = 46;
export const CELL_HEIGHT = CELL_WIDTH * GROUND.y;

export function project([x, y, z]: Vec3, camera: Camera): Point {
  return { x, y: y * camera.y - z * camera.z };
}

/** The nearest of `count` equal steps round a circle. Step 0 faces right, and steps turn towards the viewer. */
export function nearestStep(angle: number, count: number): number {
  return ((Math.round((angle / TURN) * count) % count) + count) % count;
}
