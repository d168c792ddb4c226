import { GROUND, type Point } from '../../../../../art/projection.ts';
import { present } from '../../../../../engine/core/result.ts';
import { Polyline } from '../../../../gfx/polyline.ts';

/** The fixed part of the park, above the depot, in units from the middle of its top edge. */

export const PARK_WIDTH = 390;
export const ROAD_WIDTH = 30;
/** The middle of the road that runs below the bays. */
export const AVENUE_Y = 331;
/** The lanes up to the bays run this far to each side. */
export const LANE_X = PARK_WIDTH / 2 - ROAD_WIDTH / 2;

export const PLAZA = { x: 0, y: 191, radius: 75 } as const;
/** The circle that guests walk. */
export const PLAZA_WALK = { radiusX: 55, radiusY: 55 * GROUND.y + 3 } as const;
export const GATE: Point = { x: 0, y: 132 };

/** The near row begins `start` along the queue's walk, clear of the gate; the far row ends where that walk does. */
export const QUEUE_ROWS = { near: { y: 93, start: 86, length: 133 }, far: { y: 44, length: 310 } } as const;
export const QUEUE_BEND_X = -176;
/** Where the count of the guests further back stands. */
export const QUEUE_COUNT: Point = { x: 164, y: QUEUE_ROWS.far.y - 9 };

/** From the plaza back through the gate and along the queue. */
export const QUEUE_WALK = new Polyline(
  [
    { x: 0, y: PLAZA.y - PLAZA_WALK.radiusY },
    { x: 0, y: QUEUE_ROWS.near.y },
    { x: QUEUE_BEND_X, y: QUEUE_ROWS.near.y },
    { x: QUEUE_BEND_X, y: QUEUE_ROWS.far.y },
    { x: 134, y: QUEUE_ROWS.far.y },
  ],
  20,
);

export interface BaySite extends Point {
  /** The way a parked ride faces: −1 for left, 1 for right. */
  readonly facing: number;
  /** Where a ride leaves the avenue for this bay, and waits until it is free. */
  readonly crossing: Point;
  /** From the crossing to the bay. */
  readonly approach: readonly Point[];
}

export const BAY = { width: 102, height: 46 } as const;

function sideBay(side: number, y: number): BaySite {
  const at = { x: side * 120, y };
  const crossing = { x: side * LANE_X, y: AVENUE_Y };
  return { ...at, facing: side, crossing, approach: [{ x: crossing.x, y }, at] };
}

/** In the engine's order. A level has at most five bays, and one with five is played without the booster. */
export const BAY_SITES: readonly BaySite[] = [
  sideBay(-1, 178),
  sideBay(1, 178),
  sideBay(-1, 286),
  sideBay(1, 286),
  { x: 0, y: 290, facing: -1, crossing: { x: 0, y: AVENUE_Y }, approach: [{ x: 0, y: 290 }] },
];

export function siteOf(bay: number): BaySite {
  return present(BAY_SITES[bay], `a site for bay ${bay}`);
}
