import { RIDE_SIZES, type RideKind } from '../../engine/park/pieces.ts';
import { TRAILER_HEADINGS } from '../dimensions.ts';
import { wrap } from '../math.ts';
import type { Livery } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { nearestStep, TURN } from '../projection.ts';
import { DECK_OFFSET, drawFoldedRide } from './depot-ride.ts';

/** A ride shrinks to this on the road, which is narrower than a cell. */
export function roadScale(kind: RideKind): number {
  return RIDE_SIZES[kind].width > 1 ? 0.45 : kind === 'coaster' ? 0.55 : 0.68;
}

/** A ride under way, pointing along `heading` radians, at the size it has in the depot. */
export function drawRoadRide(pen: Pen, kind: RideKind, livery: Livery, heading: number): void {
  const step = nearestStep(heading, TRAILER_HEADINGS);
  // Turning the nearest picture by the few degrees left over makes a bend look smooth.
  const rotation = wrap(heading - (step / TRAILER_HEADINGS) * TURN + Math.PI, TURN) - Math.PI;
  pen.within({ livery }, () => {
    pen.stamp(['trailer', kind, step, false], { y: DECK_OFFSET, rotation, detail: roadScale(kind) });
    pen.within({ y: -DECK_OFFSET - 3 }, () =>
      drawFoldedRide(pen, kind, livery, Math.abs(Math.cos(heading)) > 0.8),
    );
  });
}
