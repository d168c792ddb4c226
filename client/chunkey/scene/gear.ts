// The stone and the spears, in metres.
import { TURN } from '../../../art/projection.ts';
import { fade, line, outline, oval, polygon } from '../../arcade/action/brush.ts';
import type { Context } from '../../gfx/canvas.ts';
import { CHALK, SHADE } from './dusk.ts';

/** Clockwise from pointing at the stone's track. */
export const HELD_ANGLE = -0.85;
export const PLANTED_ANGLE = 1.1;
/** Several times life size, or it would be a speck. */
export const STONE_RADIUS = 0.3;
const SPEAR_LENGTH = 2.2;

/** Its point is at the origin, facing right. */
export function drawSpear(context: Context, color: string): void {
  const along = (from: number, to: number) => [from, to].map((share) => ({ x: -share * SPEAR_LENGTH, y: 0 }));
  line(context, along(0.08, 1), 0.11, SHADE);
  polygon(
    context,
    [
      { x: 0, y: 0 },
      { x: -0.2, y: -0.055 },
      { x: -0.2, y: 0.055 },
    ],
    SHADE,
  );
  line(context, along(0.1, 1), 0.05, '#E8B784');
  line(context, along(0.6, 0.99), 0.15, SHADE);
  line(context, along(0.6, 0.99), 0.09, color);
  for (const share of [0.7, 0.88]) line(context, along(share, share + 0.005), 0.08, CHALK);
}

/** A polished disc with a hollow face, standing on the origin and turned a little so that the face shows. */
export function drawStone(context: Context, rolledRadians: number): void {
  const [across, y] = [STONE_RADIUS * 0.68, -STONE_RADIUS];
  context.beginPath();
  context.ellipse(-0.06, y, across, STONE_RADIUS, 0, TURN / 4, -TURN / 4);
  context.ellipse(0.06, y, across, STONE_RADIUS, 0, -TURN / 4, TURN / 4);
  context.closePath();
  outline(context, 0.09, SHADE);
  context.fillStyle = fade(context, y * 2, 0, '#FFF3DC', '#C9A39A', '#80607E');
  context.fill();
  oval(context, 0.06, y, [across, STONE_RADIUS], fade(context, y * 2, 0, '#FFFFFF', '#F5E4D2', '#CDB0AC'));
  oval(
    context,
    0.07,
    y,
    [across * 0.52, STONE_RADIUS * 0.52],
    fade(context, y * 1.5, y * 0.5, '#94748C', '#EBD6C6'),
  );
  for (const vein of [0, 2.3, 4]) {
    const angle = vein - rolledRadians;
    oval(
      context,
      0.06 + Math.cos(angle) * across * 0.77,
      y + Math.sin(angle) * STONE_RADIUS * 0.77,
      0.022,
      '#B0786A',
    );
  }
}
