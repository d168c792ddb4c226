import { mixColors } from '../../../../../../art/color.ts';
import { cycle, times } from '../../../../../../art/math.ts';
import { CELL_HEIGHT, CELL_WIDTH } from '../../../../../../art/projection.ts';
import type { Theme } from '../../../../../../art/themes.ts';
import { tileColors } from '../../../../../../art/themes.ts';
import { slideRange } from '../../../../../../engine/park/depot.ts';
import { cellsOf, isHorizontal, slidTo, sweptBy } from '../../../../../../engine/park/geometry.ts';
import type { Board, Ride } from '../../../../../../engine/park/level.ts';
import type { Context } from '../../../../../gfx/canvas.ts';
import type { Box } from '../../view.ts';
import { grow, type Layout } from '../layout.ts';
import { ROAD_WIDTH } from '../site-plan.ts';
import { fill, glow, lineThrough, oval, raise, roundedBox, shifted, stroke } from './brush.ts';

/** The depot's tiled floor on its plinth, and the rails across it. */
export function paintDepot(context: Context, layout: Layout, board: Board, theme: Theme): void {
  const { tiles, edge, joint } = tileColors(theme);
  const plinth = grow(layout.ring, 1.5 - ROAD_WIDTH / 2);
  raise(context, 6, theme.kerb, (color) => fill(context, roundedBox(plinth, 13), color));
  fill(context, roundedBox(grow(layout.depot, 1), 7), joint);

  context.save();
  context.translate(layout.depot.x, layout.depot.y);
  context.scale(layout.depotScale, layout.depotScale);
  for (const [x, y] of cellsOf({ x: 0, y: 0, cols: board.cols, rows: board.rows })) {
    const tile = {
      x: x * CELL_WIDTH + 1,
      y: y * CELL_HEIGHT + 1,
      width: CELL_WIDTH - 2,
      height: CELL_HEIGHT - 2,
    };
    fill(context, roundedBox(tile, 5), edge);
    fill(context, roundedBox({ ...tile, height: tile.height - 2 }, 5), cycle(tiles, x + y));
  }
  for (const ride of board.rides) if (ride.rail) paintRail(context, board, ride, theme.depot);
  context.restore();

  // The floor lies a little below its kerb, which shades it along the top and the left.
  const floor = roundedBox(grow(layout.depot, 1), 7);
  context.save();
  context.clip(floor);
  shifted(context, 1.5, 2, () => stroke(context, roundedBox(grow(layout.depot, 3), 9), '#2A1C5C30', 6));
  context.restore();
  if (theme.night) paintKerbLights(context, grow(plinth, -2.4));
}

function paintKerbLights(context: Context, { x, y, width, height }: Box): void {
  const along = (length: number): number[] =>
    times(Math.round(length / 40), (index) => ((index + 0.5) * length) / Math.round(length / 40));
  const lights = [
    ...along(width).flatMap((offset) => [y, y + height].map((side) => ({ x: x + offset, y: side }))),
    ...along(height).flatMap((offset) => [x, x + width].map((side) => ({ x: side, y: y + offset }))),
  ];
  for (const light of lights) {
    glow(context, light, 11, '#FFD46A', 0.75);
    fill(context, oval(light, 1.9), '#FFF8D8');
  }
}

/** As far as a wagon could ever slide: from edge to edge, or up to an obstacle. A wide wagon runs on two tracks. */
function paintRail(context: Context, board: Board, ride: Ride, floor: string): void {
  const { min, max } = slideRange({ board, depot: [] }, ride);
  const { x, y, cols, rows } = sweptBy({ ...ride, at: slidTo(ride, min) }, max - min);
  context.save();
  context.translate(x * CELL_WIDTH, y * CELL_HEIGHT);
  if (isHorizontal(ride.dir)) {
    for (let row = 0; row < rows; row++)
      paintTrack(context, cols, CELL_WIDTH, (row + 0.5) * CELL_HEIGHT, floor);
  } else {
    // A track is painted along x, so for an upright one the axes are swapped.
    context.transform(0, 1, 1, 0, 0, 0);
    for (let col = 0; col < cols; col++)
      paintTrack(context, rows, CELL_HEIGHT, (col + 0.5) * CELL_WIDTH, floor);
  }
  context.restore();
}

/** Three sleepers lie on each cell, clear of the joints, so that the cells of a track can still be counted. */
function paintTrack(context: Context, cells: number, pitch: number, middle: number, floor: string): void {
  const gauge = 10;
  const sleepers = new Path2D();
  const length = cells * pitch;
  for (let index = 0; index < cells * 3; index++) {
    const along = (Math.floor(index / 3) + 0.5 + ((index % 3) - 1) * 0.27) * pitch;
    sleepers.roundRect(along - 2.6, middle - gauge - 5, 5.2, 2 * gauge + 10, 1.6);
  }
  shifted(context, 0.8, 0.8, () => fill(context, sleepers, '#8A6A5A44'));
  fill(context, sleepers, mixColors('#B07C50', floor, 0.4));
  for (const y of [middle - gauge, middle + gauge]) {
    const rail = lineThrough([
      { x: 3, y },
      { x: length - 3, y },
    ]);
    stroke(context, rail, '#6C7399', 4);
    shifted(context, 0, -0.4, () => stroke(context, rail, '#DDE3F5', 2));
  }
}
