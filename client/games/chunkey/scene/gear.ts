// The stone and the spears, in metres.
import { TURN } from '../../../../art/projection.ts';
import type { SpearKind, StoneKind } from '../../../../engine/chunkey/roster.ts';
import type { Context } from '../../../gfx/canvas.ts';
import { fade, line, outline, oval, polygon } from '../../../play/action/brush.ts';
import { CHALK, SHADE, SPEAR_LOOKS, STONE_LOOKS } from './colors.ts';

/** Clockwise from pointing at the stone's track. */
export const HELD_ANGLE = -0.85;
export const PLANTED_ANGLE = 1.1;
/** Several times life size, or it would be a speck. */
export const STONE_RADIUS = 0.3;
const SPEAR_LENGTH = 2.2;

/** Its point is at the origin, facing right. */
export function drawSpear(context: Context, kind: SpearKind, color: string): void {
  const shaft = SPEAR_LOOKS[kind];
  const along = (from: number, to: number) => [from, to].map((share) => ({ x: -share * SPEAR_LENGTH, y: 0 }));
  line(context, along(0.08, 1), shaft.width + 0.06, SHADE);
  polygon(
    context,
    [
      { x: 0, y: 0 },
      { x: -0.2, y: -0.055 },
      { x: -0.2, y: 0.055 },
    ],
    SHADE,
  );
  line(context, along(0.1, 1), shaft.width, shaft.color);
  line(context, along(0.6, 0.99), 0.15, SHADE);
  line(context, along(0.6, 0.99), 0.09, color);
  for (const share of [0.7, 0.88]) line(context, along(share, share + 0.005), 0.08, CHALK);
}

/** A polished disc with a hollow face, standing on the origin and turned a little so that the face shows. */
export function drawStone(context: Context, kind: StoneKind, rolledRadians: number): void {
  const { face, edge, width } = STONE_LOOKS[kind];
  const [across, y] = [STONE_RADIUS * 0.68, -STONE_RADIUS];
  context.beginPath();
  context.ellipse(-width, y, across, STONE_RADIUS, 0, TURN / 4, -TURN / 4);
  context.ellipse(width, y, across, STONE_RADIUS, 0, -TURN / 4, TURN / 4);
  context.closePath();
  outline(context, 0.09, SHADE);
  context.fillStyle = fade(context, y * 2, 0, ...edge);
  context.fill();
  oval(context, width, y, [across, STONE_RADIUS], fade(context, y * 2, 0, ...face));
  oval(
    context,
    width + 0.01,
    y,
    [across * 0.52, STONE_RADIUS * 0.52],
    fade(context, y * 1.5, y * 0.5, edge[2], face[1]),
  );
  for (const vein of [0, 2.3, 4]) {
    const angle = vein - rolledRadians;
    oval(
      context,
      width + Math.cos(angle) * across * 0.77,
      y + Math.sin(angle) * STONE_RADIUS * 0.77,
      0.022,
      '#B0786A',
    );
  }
}
