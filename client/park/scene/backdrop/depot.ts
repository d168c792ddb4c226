import { mixColors, tonesOf } from '../../../../art/color.ts';
import { CELL_HEIGHT, CELL_WIDTH } from '../../../../art/projection.ts';
import type { Theme } from '../../../../art/themes.ts';
import { slideRange } from '../../../../engine/park/depot.ts';
import { cellsOf, isHorizontal, slidTo, sweptBy } from '../../../../engine/park/geometry.ts';
import type { Board, Ride } from '../../../../engine/park/level.ts';
import type { Context } from '../../../gfx/canvas.ts';
import { grow, type Layout } from '../layout.ts';
import { ROAD_WIDTH } from '../plan.ts';
import { fill, lineThrough, raise, roundedBox, shifted, stroke } from './brush.ts';

/** The depot's tiled floor inside its kerb, and the rails across it. */
export function paintDepot(context: Context, layout: Layout, board: Board, theme: Theme): void {
  const { light, base, shade } = tonesOf(theme.depot);
  raise(context, 2, theme.kerb, (color) =>
    fill(context, roundedBox(grow(layout.ring, -ROAD_WIDTH / 2), 11), color),
  );
  fill(context, roundedBox(grow(layout.depot, 1), 8), mixColors(base, shade, 0.42));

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
    fill(context, roundedBox(tile, 6), mixColors(base, shade, 0.16));
    fill(
      context,
      roundedBox({ ...tile, height: tile.height - 2 }, 6),
      (x + y) % 2 ? base : mixColors(base, light, 0.3),
    );
  }
  for (const ride of board.rides) if (ride.rail) paintRail(context, board, ride, base);
  context.restore();
}

/** As far as a wagon could ever slide: from edge to edge, or up to an obstacle. A wide wagon runs on two tracks. */
function paintRail(context: Context, board: Board, ride: Ride, floor: string): void {
  const { min, max } = slideRange({ board, depot: [] }, ride);
  const { x, y, cols, rows } = sweptBy({ ...ride, at: slidTo(ride, min) }, max - min);
  context.save();
  context.translate(x * CELL_WIDTH, y * CELL_HEIGHT);
  if (isHorizontal(ride.dir)) {
    for (let row = 0; row < rows; row++)
      paintTrack(context, cols * CELL_WIDTH, (row + 0.5) * CELL_HEIGHT, floor);
  } else {
    // A track is painted along x, so for an upright one the axes are swapped.
    context.transform(0, 1, 1, 0, 0, 0);
    for (let col = 0; col < cols; col++)
      paintTrack(context, rows * CELL_HEIGHT, (col + 0.5) * CELL_WIDTH, floor);
  }
  context.restore();
}

function paintTrack(context: Context, length: number, middle: number, floor: string): void {
  const gauge = 10;
  fill(
    context,
    roundedBox({ x: 1, y: middle - gauge - 7, width: length - 2, height: 2 * gauge + 14 }, 5),
    mixColors(floor, '#4A3A6A', 0.12),
  );
  const sleepers = new Path2D();
  const count = Math.round(length / 12.5);
  for (let index = 0; index < count; index++) {
    sleepers.roundRect(((index + 0.5) * length) / count - 2.8, middle - gauge - 5, 5.6, 2 * gauge + 10, 1.6);
  }
  shifted(context, 0.8, 0.8, () => fill(context, sleepers, '#8A6A5A66'));
  fill(context, sleepers, mixColors('#B07C50', floor, 0.35));
  for (const y of [middle - gauge, middle + gauge]) {
    const rail = lineThrough([
      { x: 3, y },
      { x: length - 3, y },
    ]);
    stroke(context, rail, '#6C7399', 4);
    shifted(context, 0, -0.4, () => stroke(context, rail, '#DDE3F5', 2));
  }
}
