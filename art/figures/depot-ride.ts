import { isHorizontal } from '../../engine/park/geometry.ts';
import { type Direction, RIDE_SIZES, type RideKind } from '../../engine/park/pieces.ts';
import { DECK, TRAILER_HEADINGS } from '../dimensions.ts';
import { type Livery, WHITE } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { CELL_HEIGHT, CELL_WIDTH, GROUND, type Point } from '../projection.ts';
import { drawNumber } from './number.ts';
import { AT_REST, drawOpenRide } from './open-ride.ts';

export interface DepotLook {
  readonly kind: RideKind;
  readonly dir: Direction;
  readonly livery: Livery;
  readonly rail: boolean;
  /** Departures until it unlocks; 0 for no lock. */
  readonly lock: number;
}

/** A trailer's wheels are this far below the middle of its cells, and its deck as far above. */
export const DECK_OFFSET = (DECK * GROUND.z) / 2;

export const QUARTERS: Readonly<Record<Direction, number>> = { right: 0, down: 1, left: 2, up: 3 };

/** The size of a ride's cells on the screen. */
export function sizeOf({ kind, dir }: Pick<DepotLook, 'kind' | 'dir'>): { width: number; height: number } {
  const { width, length } = RIDE_SIZES[kind];
  const [cols, rows] = isHorizontal(dir) ? [length, width] : [width, length];
  return { width: cols * CELL_WIDTH, height: rows * CELL_HEIGHT };
}

/** A ride folded for the road, about its own middle. It is always seen side on, whichever way its trailer points. */
export function drawFoldedRide(pen: Pen, kind: RideKind, livery: Livery, across: boolean): void {
  switch (kind) {
    case 'teacup':
      pen.stamp(['cupOnSaucer'], { y: 10 });
      pen.stamp(['shape', livery], { x: -1, y: 2.6, scale: 0.88 });
      return;
    case 'viking':
      pen.stamp([across ? 'shipAcross' : 'shipUpright'], { y: across ? 15.5 : 25 });
      return;
    case 'coaster':
      pen.stamp([across ? 'coasterAcross' : 'coasterUpright'], { y: across ? 15 : 42 });
      return;
    case 'carousel':
    case 'ferris': {
      const scale = kind === 'carousel' ? 0.68 : across ? 0.8 : 0.9;
      pen.within({ y: (kind === 'carousel' ? 29 : 37.5) * scale, scale }, () =>
        drawOpenRide(pen, kind, AT_REST),
      );
    }
  }
}

interface DeckPlan {
  readonly arrow: Point;
  readonly ride: Point;
  /** A teacup wears its shape on the cup. */
  readonly badge?: Point;
}

/** The arrow leads and the badge trails; on a deck too short for that they stand side by side. */
function deckPlan(look: DepotLook): DeckPlan {
  const { kind, dir, rail } = look;
  const across = isHorizontal(dir);
  const sign = dir === 'right' || dir === 'down' ? 1 : -1;
  const { width, height } = sizeOf(look);
  const end = across ? width / 2 - (rail ? 22 : 20) : height / 2 - (rail ? 22 : 20);
  const at = (forward: number, aside = 0): Point =>
    across ? { x: sign * forward, y: aside } : { x: aside, y: sign * forward };

  if (kind === 'teacup') return { arrow: at(end), ride: at(across ? -17 : -13) };
  if (kind === 'carousel') {
    return across
      ? { arrow: at(end + 1, 13), badge: at(end + 1, -15), ride: at(-14, 1) }
      : { arrow: at(14, 28), badge: at(-15, 28), ride: at(0, -14) };
  }
  if (kind === 'ferris' && !across) return { arrow: at(end, 14), badge: at(end, -17), ride: at(-14) };
  return { arrow: at(end), badge: at(-end - 1), ride: at(-1) };
}

/** A ride on its trailer, about the middle of its cells, which it never leaves. */
export function drawDepotRide(pen: Pen, look: DepotLook, lockScale = 1): void {
  const { kind, dir, livery, rail, lock } = look;
  const plan = deckPlan(look);
  pen.within({ livery }, () => {
    pen.stamp(['trailer', kind, (QUARTERS[dir] * TRAILER_HEADINGS) / 4, rail], { y: DECK_OFFSET });
    pen.within({ y: -DECK_OFFSET }, () => {
      pen.within(plan.ride, () => drawFoldedRide(pen, kind, livery, isHorizontal(dir)));
      pen.stamp(['arrow', livery, QUARTERS[dir]], plan.arrow);
      if (plan.badge) pen.stamp(['badge', livery], plan.badge);
      if (lock > 0) pen.within(plan.ride, () => drawLock(pen, look, lockScale));
    });
  });
}

/** The lock takes the model's place in the eye, so on a teacup the shape moves to a badge beside it. */
function drawLock(pen: Pen, { kind, dir, livery, lock }: DepotLook, scale: number): void {
  const small = kind === 'teacup';
  if (small) pen.stamp(['badge', livery], { x: -9.5, y: 1, scale: 0.85 });
  else
    pen.stamp(['tape', isHorizontal(dir) || RIDE_SIZES[kind].width > 1 ? 54 : 38], { y: 4, rotation: -0.08 });
  pen.within({ x: small ? 10.5 : 0, y: 3, scale: scale * (small ? 0.82 : 1) }, () => {
    pen.stamp(['padlock']);
    drawNumber(pen, lock, WHITE, { y: 2.4, scale: lock > 9 ? 0.95 : 1.1 });
  });
}
