import type { Point } from '../../../../../art/projection.ts';
import { present } from '../../../../../engine/core/result.ts';
import type { Direction } from '../../../../../engine/park/pieces.ts';
import { distanceBetween } from '../../../../gfx/polyline.ts';
import type { Layout } from './layout.ts';
import { AVENUE_Y, BAY, type BaySite, LANE_X, PARK_WIDTH, ROAD_WIDTH } from './site-plan.ts';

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

/** The way a full ride leaves: straight off the edge of a screen that ends at the lanes, or else by the avenue. */
export function routeAway({ view, wide }: Layout, site: BaySite): Point[] {
  const beyond = (side: number): number => (side < 0 ? view.x : view.x + view.width) + side * BAY.width * 0.4;
  const [lane] = site.approach;
  const atEdge = !wide && view.width < PARK_WIDTH + ROAD_WIDTH && site.crossing.x !== site.x;
  if (atEdge) return [site, { x: beyond(site.facing), y: site.y }];
  return [site, present(lane), site.crossing, { x: beyond(wide ? -1 : site.facing), y: AVENUE_Y }];
}
