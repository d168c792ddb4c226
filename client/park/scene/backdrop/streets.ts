import { mixColors, tonesOf } from '../../../../art/color.ts';
import type { Point } from '../../../../art/projection.ts';
import type { Theme } from '../../../../art/themes.ts';
import type { Board } from '../../../../engine/park/level.ts';
import type { Context } from '../../../gfx/canvas.ts';
import { Polyline } from '../../../gfx/polyline.ts';
import type { Box } from '../../view.ts';
import { grow, type Layout } from '../layout.ts';
import { AVENUE_Y, BAY, BAY_SITES, type BaySite, LANE_X, ROAD_WIDTH, siteOf } from '../plan.ts';
import { fill, lineThrough, raise, roundedBox, shifted, stroke } from './brush.ts';

const KERB = 3.5;

function padOf({ x, y }: BaySite): Box {
  return { x: x - BAY.width / 2, y: y - BAY.height / 2 - 1, width: BAY.width, height: BAY.height };
}

/** The middle lines of all streets but the ring. Those that rides leave by run off the screen. */
function streetLines({ view, ring, wide }: Layout): Point[][] {
  const [left, right] = [view.x - 40, wide ? ring.x : view.x + view.width + 40];
  const [upper, lower] = [siteOf(0), siteOf(2)];
  const exits = (y: number): Point[][] => [
    [
      { x: left, y },
      { x: upper.x, y },
    ],
    [
      { x: right, y },
      { x: -upper.x, y },
    ],
  ];
  return [
    [
      { x: left, y: AVENUE_Y },
      { x: wide ? ring.x + 30 : right, y: AVENUE_Y },
    ],
    ...[-LANE_X, LANE_X].map((x) => [
      { x, y: upper.y },
      { x, y: wide ? AVENUE_Y : AVENUE_Y + 30 },
    ]),
    ...exits(upper.y),
    ...exits(lower.y),
  ];
}

/** All the ground that the streets and bays take. */
export function streetBoxes(layout: Layout): Box[] {
  const lines = streetLines(layout).map((points) => {
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  });
  return [
    ...[...lines, layout.ring].map((box) => grow(box, ROAD_WIDTH / 2)),
    ...BAY_SITES.map((site) => grow(padOf(site), 3)),
  ];
}

export function paintStreets(context: Context, layout: Layout, board: Board, theme: Theme): void {
  const lines = new Path2D();
  for (const points of streetLines(layout)) lines.addPath(lineThrough(new Polyline(points, 0).points));
  const ring = roundedBox(layout.ring, 20);
  lines.addPath(ring);
  const pads = new Path2D();
  for (const site of BAY_SITES)
    pads.addPath(
      roundedBox({ ...padOf(site), height: site.y > 200 ? AVENUE_Y - padOf(site).y : BAY.height }, 10),
    );

  const paint = (color: string, spread: number): void => {
    stroke(context, lines, color, ROAD_WIDTH + 2 * spread);
    stroke(context, pads, color, 6 + 2 * spread);
    fill(context, pads, color);
  };
  raise(context, 2, theme.kerb, (color) => paint(color, KERB));
  // The street lies below its kerb, so the kerb's face shows along its far side.
  paint(mixColors(theme.road, tonesOf(theme.road).shade, 0.6), 0);
  shifted(context, 0, 1, () => paint(theme.road, -1));

  stroke(context, ring, '#FFFFFF88', 1.5, [8, 9]);
  if (layout.wide)
    stroke(
      context,
      lineThrough([
        { x: -LANE_X, y: AVENUE_Y },
        { x: layout.ring.x, y: AVENUE_Y },
      ]),
      '#FFFFFF88',
      1.5,
      [8, 9],
    );
  paintCrossings(context, theme);
  for (const [index, site] of BAY_SITES.entries()) {
    const pad = roundedBox(grow(padOf(site), -1), 9);
    fill(context, pad, index < board.bays ? '#FFFFFF33' : '#2A1C5C14');
    stroke(context, pad, index < board.bays ? '#FFFFFF' : '#FFFFFF77', 2, [7, 6]);
  }
}

/** A zebra where each way to a bay leaves the avenue. */
function paintCrossings(context: Context, { road }: Theme): void {
  const stripes = new Path2D();
  fill(context, roundedBox({ x: -46, y: AVENUE_Y - 3, width: 92, height: 6 }, 0), road);
  for (let stripe = -3; stripe <= 3; stripe++)
    stripes.roundRect(stripe * 11.5 - 3.5, AVENUE_Y - 10, 7, 21, 1.5);
  for (const x of [-LANE_X, LANE_X]) {
    for (let stripe = -1; stripe <= 1; stripe++)
      stripes.roundRect(x + stripe * 8.5 - 2.5, AVENUE_Y - 27, 5, 14, 1.2);
  }
  fill(context, stripes, '#FFFFFFE0');
}
