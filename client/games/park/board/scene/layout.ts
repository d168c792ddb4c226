import { CELL_HEIGHT, CELL_WIDTH, type Point } from '../../../../../art/projection.ts';
import type { Grid } from '../../../../../engine/core/cell.ts';
import type { Area } from '../../../../../engine/park/geometry.ts';
import type { Box } from '../view.ts';
import { AVENUE_Y, LANE_X, PARK_WIDTH, ROAD_WIDTH } from './site-plan.ts';

/** Where everything stands on one screen. All but `scale`, `origin` and `free` is in units. */
export interface Layout {
  /** CSS pixels to a unit. */
  readonly scale: number;
  /** Where the units' origin is on the screen, in CSS pixels. */
  readonly origin: Point;
  /** The whole screen. */
  readonly view: Box;
  /** The part of the screen that no controls cover. */
  readonly frame: Box;
  /** The top left corner of the ground that no controls cover, in CSS pixels. */
  readonly free: Point;
  /** Whether the depot is beside the plaza rather than below it. */
  readonly wide: boolean;
  /** The depot's cells. Small depots, and any on a cramped screen, are drawn larger, by `depotScale`. */
  readonly depot: Box;
  readonly depotScale: number;
  /** The middle line of the ring road. */
  readonly ring: Box;
}

/** From the middle of the ring road to the first cell: half the road, and a kerb. */
const RING_GAP = ROAD_WIDTH / 2 + 4;
const LARGEST_DEPOT = { width: 2 * (LANE_X - RING_GAP), height: 9 * CELL_HEIGHT + 12, scale: 1.4 };
/** The lawn between the plaza's right lane and the ring road, when they are side by side. */
const SIDE_GAP = 62;
/** The lawn that is kept above the queue on a wide screen, where the whole queue is listed. */
const LIST_ROOM = 70;
/** From the middle of the outermost road to the edge of the frame, when they are side by side. */
const WIDE_MARGIN = ROAD_WIDTH / 2 + 6;

/** Narrower cells than this, in CSS pixels, are hard to tap and to read. */
const SMALLEST_CELL = 28;
/** The plaza gives up room to the depot down to this scale, below which its balloons could not be told apart. */
const SMALLEST_SCALE = 0.42;
/** The depot's scale is a whole number of these steps, so that depots of nearly one size share their baked models. */
const STEPS = 40;

/** `corner` is how far controls reach into the frame from its top left, as they do on a phone on its side. */
export function computeLayout(
  screen: Pick<Box, 'width' | 'height'>,
  frame: Box,
  grid: Grid,
  corner?: Point,
): Layout {
  if (corner?.x) return arrangeRoundCorner(screen, frame, grid, corner);
  const fit = Math.min(
    LARGEST_DEPOT.width / (grid.cols * CELL_WIDTH),
    LARGEST_DEPOT.height / (grid.rows * CELL_HEIGHT),
    LARGEST_DEPOT.scale,
  );
  let steps = Math.floor(fit * STEPS + 1e-6);
  const arranged = (wide: boolean): Layout => arrange(screen, frame, grid, wide, steps / STEPS);
  const [below, beside] = [arranged(false), arranged(true)];
  let layout = beside.scale > below.scale ? beside : below;

  // Where a panel leaves little room, the depot grows at the plaza's cost.
  while (!layout.wide && CELL_WIDTH * layout.depotScale * layout.scale < SMALLEST_CELL) {
    steps++;
    const larger = arranged(false);
    if (larger.scale < SMALLEST_SCALE) break;
    layout = larger;
  }
  return layout;
}

/** The plaza stands under the controls, and the depot beside both, with the frame's whole height. */
function arrangeRoundCorner(
  screen: Pick<Box, 'width' | 'height'>,
  frame: Box,
  grid: Grid,
  corner: Point,
): Layout {
  const [plazaRight, plazaBottom] = [LANE_X + SIDE_GAP - WIDE_MARGIN, AVENUE_Y + WIDE_MARGIN];
  const scale = Math.max(
    0.1,
    Math.min(corner.x / (PARK_WIDTH / 2 + plazaRight), (frame.height - corner.y) / plazaBottom),
  );
  const inside = (pixels: number): number => pixels / scale - 2 * (RING_GAP + WIDE_MARGIN);
  const fit = Math.min(
    inside(frame.width - corner.x) / (grid.cols * CELL_WIDTH),
    inside(frame.height) / (grid.rows * CELL_HEIGHT),
    LARGEST_DEPOT.scale / scale,
  );
  const origin = {
    x: frame.x + corner.x - plazaRight * scale,
    y: frame.y + frame.height - plazaBottom * scale,
  };
  const layout = arrange(screen, frame, grid, true, Math.floor(fit * STEPS) / STEPS, { scale, origin });
  return { ...layout, free: { x: frame.x, y: frame.y + corner.y } };
}

/** Unless it is `placed`, the park is as large as fits, in the middle of the frame. */
function arrange(
  screen: Pick<Box, 'width' | 'height'>,
  frame: Box,
  { cols, rows }: Grid,
  wide: boolean,
  depotScale: number,
  placed?: Pick<Layout, 'scale' | 'origin'>,
): Layout {
  const [width, height] = [cols * CELL_WIDTH * depotScale, rows * CELL_HEIGHT * depotScale];
  const ringHeight = height + 2 * RING_GAP;
  const ringWidth = Math.max(2 * LANE_X, width + 2 * RING_GAP);
  const ring = wide
    ? { x: LANE_X + SIDE_GAP, y: AVENUE_Y - ringHeight, width: width + 2 * RING_GAP, height: ringHeight }
    : { x: -ringWidth / 2, y: AVENUE_Y, width: ringWidth, height: ringHeight };

  const margin = wide ? WIDE_MARGIN : ROAD_WIDTH / 2;
  const [left, right] = [
    Math.min(-LANE_X, ring.x) - margin,
    Math.max(PARK_WIDTH / 2, ring.x + ring.width + margin),
  ];
  const [top, bottom] = [
    Math.min(wide ? -LIST_ROOM : 0, ring.y - margin),
    ring.y + ring.height + margin - (wide ? 0 : 5),
  ];
  const scale =
    placed?.scale ?? Math.max(0.1, Math.min(frame.width / (right - left), frame.height / (bottom - top)));
  const origin = placed?.origin ?? {
    x: frame.x + frame.width / 2 - ((left + right) / 2) * scale,
    y: frame.y + frame.height / 2 - ((top + bottom) / 2) * scale,
  };
  const inUnits = (box: Box): Box => ({
    ...toUnits({ origin, scale }, box),
    width: box.width / scale,
    height: box.height / scale,
  });
  return {
    scale,
    origin,
    view: inUnits({ x: 0, y: 0, width: screen.width, height: screen.height }),
    frame: inUnits(frame),
    free: frame,
    wide,
    depot: { x: ring.x + (ring.width - width) / 2, y: ring.y + RING_GAP, width, height },
    depotScale,
    ring,
  };
}

/** Where a block of cells is. Its corner may be between cells. */
export function boxOfArea({ depot, depotScale }: Layout, { x, y, cols, rows }: Area): Box {
  const [width, height] = [CELL_WIDTH * depotScale, CELL_HEIGHT * depotScale];
  return { x: depot.x + x * width, y: depot.y + y * height, width: cols * width, height: rows * height };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function grow({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** How far a point is outside a box; 0 inside. */
export function distanceTo(box: Box, { x, y }: Point): number {
  return Math.hypot(
    Math.max(box.x - x, 0, x - box.x - box.width),
    Math.max(box.y - y, 0, y - box.y - box.height),
  );
}

export function toUnits({ origin, scale }: Pick<Layout, 'origin' | 'scale'>, { x, y }: Point): Point {
  return { x: (x - origin.x) / scale, y: (y - origin.y) / scale };
}

export function toPixels({ origin, scale }: Layout, { x, y, width, height }: Box): Box {
  return { x: origin.x + x * scale, y: origin.y + y * scale, width: width * scale, height: height * scale };
}
