import { tonesOf } from '../../../../../../art/color.ts';
import { scatter } from '../../../../../../art/math.ts';
import { GROUND, type Point } from '../../../../../../art/projection.ts';
import type { Theme } from '../../../../../../art/themes.ts';
import type { Context } from '../../../../../gfx/canvas.ts';
import type { Box } from '../../view.ts';
import { centreOf, type Layout } from '../layout.ts';
import { PLAZA } from '../site-plan.ts';
import { fill, glow, oval, roundedBox, stroke } from './brush.ts';
import { LAMPS } from './garlands.ts';

const TILE = 36;

/** Calls `paint` for each square of a grid that is fixed to the park, with a spot scattered inside it. */
export function forEachTile(
  view: Box,
  size: number,
  paint: (column: number, row: number, spot: Point) => void,
): void {
  const height = size * GROUND.y;
  for (let row = Math.floor(view.y / height); row * height < view.y + view.height; row++) {
    for (let column = Math.floor(view.x / size); column * size < view.x + view.width; column++) {
      const spot = {
        x: (column + 0.2 + 0.6 * scatter(column, row, 1)) * size,
        y: (row + 0.2 + 0.6 * scatter(column, row, 2)) * height,
      };
      paint(column, row, spot);
    }
  }
}

/** Each mark is a path of its own. One path of them all takes several times as long to paint without a graphics card. */
export function paintGround(context: Context, view: Box, { ground, pattern }: Theme): void {
  const { light, shade } = tonesOf(ground);
  const patch = (path: Path2D) => fill(context, path, pattern === 'stars' ? '#FFFFFF07' : `${light}44`);
  fill(context, roundedBox(view, 0), ground);
  const squares = new Path2D();
  forEachTile(view, TILE, (column, row, { x, y }) => {
    const chance = scatter(column, row);
    if (pattern === 'water') patch(oval({ x, y: y + 8 }, 8 + chance * 14, 2 + chance * 3));
    else if ((pattern === 'field' ? row : column + row) % 2 === 0)
      squares.rect(column * TILE, row * TILE * GROUND.y, TILE, TILE * GROUND.y);
  });
  patch(squares);
  forEachTile(view, TILE, (column, row, { x, y }) => {
    const chance = scatter(column, row);
    if (pattern === 'water') {
      if (chance < 0.6) stroke(context, new Path2D(`M${x - 8} ${y}q4 3.5 8 0q4 3.5 8 0`), '#FFFFFFAA', 1.3);
    } else if (chance < 0.4 && pattern !== 'stars') {
      stroke(context, new Path2D(`M${x - 3} ${y - 3}l1.5 3m1.5-4.5v4.5m3-3l-1.5 3`), `${shade}55`, 1.3);
    } else if (chance > (pattern === 'stars' ? 0.45 : 0.8)) {
      fill(context, oval({ x, y }, 0.7 + chance * 0.7), pattern === 'stars' ? '#FFF2A8CC' : '#FFFFFFCC');
    }
  });
}

/** Darkens the far corners, which draws the eye in, and by night lights the lamps. */
export function paintLight(context: Context, { view }: Layout, { night }: Theme): void {
  const { x, y } = centreOf(view);
  const radius = Math.hypot(view.width, view.height) / 2;
  const vignette = context.createRadialGradient(x, y, radius * 0.55, x, y, radius);
  vignette.addColorStop(0, '#1E1A6000');
  vignette.addColorStop(1, night ? '#0B0830AA' : '#1E3A6026');
  fill(context, roundedBox(view, 0), vignette);
  if (!night) return;
  glow(context, PLAZA, 130, '#FFE2A0', 0.4);
  for (const lamp of LAMPS) glow(context, { x: lamp.x, y: lamp.y - 26 }, 34, '#FFE9A0', 0.85);
}
