import type { Point } from '../../../art/projection.ts';
import { present } from '../../../engine/core/result.ts';
import type { Direction } from '../../../engine/park/pieces.ts';
import { distanceBetween } from '../../gfx/polyline.ts';
import type { Layout } from './layout.ts';
import { AVENUE_Y, type BaySite, LANE_X } from './plan.ts';

type Road = readonly [from: Point, to: Point];

/** The straight roads that lead from the depot to the crossings: the ring's four sides and the avenue. */
function roadsOf({ ring }: Layout): Road[] {
  const topLeft = { x: ring.x, y: ring.y };
  const topRight = { x: ring.x + ring.width, y: ring.y };
  const bottomRight = { x: topRight.x, y: ring.y + ring.height };
  const bottomLeft = { x: ring.x, y: bottomRight.y };
  const avenue: Road = [
    { x: -LANE_X, y: AVENUE_Y },
    { x: Math.max(LANE_X, ring.x), y: AVENUE_Y },
  ];
  return [
    [topLeft, topRight],
    [topRight, bottomRight],
    [bottomRight, bottomLeft],
    [bottomLeft, topLeft],
    avenue,
  ];
}

function isOn([from, to]: Road, point: Point): boolean {
  return distanceBetween(from, point) + distanceBetween(point, to) - distanceBetween(from, to) < 1e-6;
}

/** Where a ride that drives straight ahead from `start` meets the ring road. */
function ringEntry({ ring }: Layout, { x, y }: Point, dir: Direction): Point {
  if (dir === 'left' || dir === 'right') return { x: dir === 'left' ? ring.x : ring.x + ring.width, y };
  return { x, y: dir === 'up' ? ring.y : ring.y + ring.height };
}

/** The corners of the shortest way from a ride's place in the depot to a bay's crossing. */
export function routeToCrossing(
  layout: Layout,
  start: Point,
  dir: Direction,
  { crossing }: BaySite,
): Point[] {
  const roads = roadsOf(layout);
  const junctions = [crossing, ...roads.flat()];
  const settled = new Set<Point>();
  const entry = ringEntry(layout, start, dir);
  const frontier = [{ end: entry, corners: [start, entry], length: 0 }];

  for (;;) {
    frontier.sort((a, b) => b.length - a.length);
    const { end, corners, length } = present(frontier.pop(), 'a road to the crossing');
    if (end === crossing) return corners;
    if (settled.has(end)) continue;
    settled.add(end);
    for (const next of junctions) {
      if (!roads.some((road) => isOn(road, end) && isOn(road, next))) continue;
      frontier.push({ end: next, corners: [...corners, next], length: length + distanceBetween(end, next) });
    }
  }
}

/** The way a full ride leaves: straight out from a side bay, and along the avenue from the middle one. */
export function routeAway(site: BaySite): Point[] {
  const far = site.facing * (LANE_X + 70);
  return site.crossing.x === site.x
    ? [site, site.crossing, { x: far, y: AVENUE_Y }]
    : [site, { x: far, y: site.y }];
}
