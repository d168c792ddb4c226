import { mixColors, tonesOf } from '../../../../../../art/color.ts';
import type { Point } from '../../../../../../art/projection.ts';
import type { Theme } from '../../../../../../art/themes.ts';
import type { Board } from '../../../../../../engine/park/level.ts';
import type { Context } from '../../../../../gfx/canvas.ts';
import { Polyline } from '../../../../../gfx/polyline.ts';
import type { Box } from '../../view.ts';
import { grow, type Layout } from '../layout.ts';
import {
  AVENUE_Y,
  BAY,
  BAY_SITES,
  type BaySite,
  LANE_X,
  PARK_WIDTH,
  ROAD_WIDTH,
  siteOf,
} from '../site-plan.ts';
import { fill, lineThrough, raise, roundedBox, shifted, stroke } from './brush.ts';
import { paintGround } from './ground.ts';

const KERB = 3.5;

function padOf({ x, y }: BaySite): Box {
  return { x: x - BAY.width / 2, y: y - BAY.height / 2 - 1, width: BAY.width, height: BAY.height };
}

/** The paved yard that holds the bays and their lanes. */
function yardOf({ wide }: Layout): Box {
  const top = padOf(siteOf(0)).y - 5;
  return {
    x: -PARK_WIDTH / 2,
    y: top,
    width: PARK_WIDTH,
    height: AVENUE_Y - top + (wide ? ROAD_WIDTH / 2 : 40),
  };
}

/** The avenue comes from beyond the screen, and leaves it again unless it ends at the ring road. */
function avenueOf({ view, ring, wide }: Layout): Box {
  const [left, right] = [view.x - 40, wide ? ring.x + 40 : view.x + view.width + 40];
  return { x: left, y: AVENUE_Y - ROAD_WIDTH / 2, width: right - left, height: ROAD_WIDTH };
}

/** All the ground that the streets and bays take. */
export function streetBoxes(layout: Layout): Box[] {
  return [yardOf(layout), avenueOf(layout), grow(layout.ring, ROAD_WIDTH / 2)];
}

/** The ground left between the streets, as one outline with rounded corners: a wing each side, and two posts. */
function lawnOutline(): Point[] {
  const [upper, lower, middle] = [padOf(siteOf(1)), padOf(siteOf(3)), padOf(siteOf(4))];
  const [top, bottom, outer] = [upper.y + upper.height + 4, lower.y - 4, LANE_X - ROAD_WIDTH / 2];
  const [postIn, postOut, postEnd] = [middle.x + middle.width + 3, lower.x - 3, AVENUE_Y - ROAD_WIDTH / 2];
  const right = [
    { x: upper.x - 3, y: upper.y - 12 },
    { x: upper.x - 3, y: top },
    { x: outer, y: top },
    { x: outer, y: bottom },
    { x: postOut, y: bottom },
    { x: postOut, y: postEnd },
    { x: postIn, y: postEnd },
    { x: postIn, y: middle.y - 3 },
  ];
  return [...right, ...right.map(({ x, y }) => ({ x: -x, y })).reverse()];
}

export function paintStreets(context: Context, layout: Layout, board: Board, theme: Theme): void {
  const ring = roundedBox(layout.ring, 20);
  const paint = (color: string, spread: number): void => {
    stroke(context, ring, color, ROAD_WIDTH + 2 * spread);
    for (const box of [yardOf(layout), avenueOf(layout)])
      fill(context, roundedBox(grow(box, spread), 14 + spread), color);
  };
  raise(context, 2, theme.kerb, (color) => paint(color, KERB));
  // The street lies below its kerb, so the kerb's face shows along its far side, and its shadow below that.
  paint(tonesOf(theme.kerb).shade, 0);
  shifted(context, 0, 1.5, () => paint(mixColors(theme.road, tonesOf(theme.road).shade, 0.7), -1.5));
  shifted(context, 1.2, 3.2, () => paint(theme.road, -2.9));

  const green = lineThrough(new Polyline(lawnOutline(), 13).points);
  for (const open of BAY_SITES.slice(0, board.bays)) paintPad(context, padOf(open), theme);
  raise(context, 4.5, theme.kerb, (color) => fill(context, green, color));
  context.save();
  context.clip(green);
  paintGround(context, grow(yardOf(layout), 12), theme);
  stroke(context, green, theme.kerb, 2 * KERB - 1);
  context.restore();

  stroke(context, ring, '#FFFFFF88', 1.5, [8, 9]);
  if (layout.wide)
    stroke(
      context,
      lineThrough([
        { x: layout.view.x, y: AVENUE_Y },
        { x: layout.ring.x, y: AVENUE_Y },
      ]),
      '#FFFFFF88',
      1.5,
      [8, 9],
    );
  paintCrossings(context, theme);
  for (const closed of BAY_SITES.slice(board.bays))
    fill(context, roundedBox(grow(padOf(closed), -1), 9), '#2A1C5C14');
}

/** An open bay is a low platform. */
function paintPad(context: Context, pad: Box, { road, kerb }: Theme): void {
  raise(context, 4, mixColors(road, kerb, 0.22), (color) =>
    fill(context, roundedBox(grow(pad, 1.5), 11), color),
  );
}

/** A zebra over the avenue, and a stop line where each lane leaves it: rides hold there for their bay. */
function paintCrossings(context: Context, { road }: Theme): void {
  const stripes = new Path2D();
  fill(context, roundedBox({ x: -46, y: AVENUE_Y - 3, width: 92, height: 6 }, 0), road);
  for (let stripe = -3; stripe <= 3; stripe++)
    stripes.roundRect(stripe * 11.5 - 3.5, AVENUE_Y - 9, 7, 19, 1.5);
  for (const x of [-LANE_X - 2, LANE_X + 2]) stripes.roundRect(x - 9, AVENUE_Y - 19, 18, 3, 1.5);
  fill(context, stripes, '#FFFFFFE0');
}
