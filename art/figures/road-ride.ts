import { RIDE_SIZES, type RideKind } from '../../engine/park/pieces.ts';
import { TOY_HEADINGS } from '../dimensions.ts';
import { wrap } from '../math.ts';
import type { Pen } from '../pen.ts';
import { CELL_WIDTH, GROUND, nearestStep, project, TURN } from '../projection.ts';
import { planOf } from '../toy-plan.ts';
import { type DepotLook, drawFace } from './depot-ride.ts';

/** A ride shrinks to this on the road, which is narrower than a cell. */
export function roadScale(kind: RideKind): number {
  return RIDE_SIZES[kind].width > 1 ? 0.45 : kind === 'coaster' ? 0.55 : 0.68;
}

/** A ride under way, pointing along `angle` radians, at the size it has in the depot. */
export function drawRoadRide(
  pen: Pen,
  { kind, livery }: Pick<DepotLook, 'kind' | 'livery'>,
  angle: number,
): void {
  const heading = nearestStep(angle, TOY_HEADINGS);
  const plan = planOf(kind, heading, false);
  const { length, width } = RIDE_SIZES[kind];
  const shadow = ['toyShadow', length * CELL_WIDTH - 6, Math.round(width * CELL_WIDTH * GROUND.y)] as const;
  const onScreen = Math.atan2(Math.sin(angle) * GROUND.y, Math.cos(angle));
  const foreshortened = Math.hypot(Math.sin(angle) * GROUND.y, Math.cos(angle));
  pen.stamp(shadow, { x: 3, y: 4, rotation: onScreen, stretchX: foreshortened, detail: 0.5, alpha: 0.7 });
  // Turning the nearest picture by the few degrees left over makes a bend look smooth.
  pen.within({ rotation: wrap(angle - plan.turn + Math.PI, TURN) - Math.PI }, () => {
    pen.stamp(['toy', kind, heading, false], { livery, detail: roadScale(kind) });
    pen.stamp(['arrow', livery, 0], { ...project(plan.roof, GROUND), rotation: plan.turn });
    drawFace(pen, kind, livery, plan);
  });
}
