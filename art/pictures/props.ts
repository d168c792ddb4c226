// What the scenes are composed of: toys that stand, and ground that lies flat.
import { COLORS, type Color, type RideKind } from '../../engine/park/pieces.ts';
import { mixColors, tonesOf } from '../color.ts';
import { drawPieces, type Piece } from '../figures/diorama.ts';
import { drawGroup, standingGroup } from '../figures/group.ts';
import { drawRider } from '../figures/guest.ts';
import { drawOpenRide } from '../figures/open-ride.ts';
import { ellipsePath, type Layer } from '../flats/flat.ts';
import { cycle, scatter, times } from '../math.ts';
import type { Art, Drawing } from '../pen.ts';
import { TURN } from '../projection.ts';
import type { Picture } from './sheet.ts';

export function scene(
  bounds: Picture['bounds'],
  ground: readonly Layer[],
  pieces: readonly Piece[],
): Picture {
  return { bounds, ground, drawing: (pen) => drawPieces(pen, pieces) };
}

export const prop =
  (art: Art, scale = 1): Drawing =>
  (pen) =>
    pen.stamp(art, { scale });

export const scaled =
  (scale: number, draw: Drawing): Drawing =>
  (pen) =>
    pen.within({ scale }, () => draw(pen));

/** For what stands on something, and so is drawn after it. */
export const raised =
  (height: number, draw: Drawing): Drawing =>
  (pen) =>
    pen.within({ y: -height }, () => draw(pen));

/** Full, and running. */
export const ride =
  (kind: RideKind, livery: Color, scale = 1): Drawing =>
  (pen) =>
    pen.within({ livery, scale }, () =>
      drawOpenRide(pen, kind, {
        riders: times(14, (seat) => seat),
        turns: kind === 'coaster' ? 0.42 : 0.03,
        speed: 0.6,
      }),
    );

export const guest = (color: Color, look: number, scale = 0.75): Drawing =>
  scaled(scale, (pen) => drawGroup(pen, standingGroup(color, 1, look)));

/** A kart that faces right, with its driver. */
export const car = (livery: Color, look: number, scale = 1.25): Drawing =>
  scaled(scale, (pen) =>
    pen.within({ livery }, () => {
      pen.stamp(['kart']);
      drawRider(pen, look, false, { x: -3, y: -10.5, scale: 0.8 });
    }),
  );

/** A grandstand with a cheering crowd. */
export const stand = (color: string, scale = 1): Drawing =>
  scaled(scale, (pen) => {
    pen.stamp(['grandstand', color]);
    for (const row of [2, 1, 0]) {
      for (let seat = 0; seat < 7; seat++) {
        const someone = Math.floor(scatter(seat, row, color.charCodeAt(1)) * 48);
        const place = { x: (seat - 3) * 13 + (row % 2) * 3 - 1, y: -9.5 - 14 * row, scale: 0.8 };
        drawRider(pen, someone, someone % 3 > 0, { ...place, livery: cycle(COLORS, seat * 3 + row) });
      }
    }
  });

export const lit =
  (draw: Drawing, y: number, scale: number): Drawing =>
  (pen) => {
    pen.stamp(['glow', '#FFE9A0'], { y, scale, alpha: 0.6 });
    draw(pen);
  };

export function oval(x: number, y: number, across: number, down: number, fill: string, rim?: string): Layer {
  return { path: ellipsePath(x, y, across, down), fill, ...(rim && { stroke: rim, strokeWidth: 5 }) };
}

export const line = (path: string, stroke: string, strokeWidth: number): Layer => ({
  path,
  stroke,
  strokeWidth,
});

/** A round of paving with rays, like the board's plaza. */
export function plaza(x: number, y: number, across: number, paving: string, inlay: string): Layer[] {
  const down = across * 0.45;
  const tip = (turns: number): string =>
    `${x + across * Math.cos(turns * TURN)} ${y + down * Math.sin(turns * TURN)}`;
  const rays = times(12, (ray) => `M${x} ${y}L${tip(ray / 12)}L${tip((ray + 0.5) / 12)}Z`).join('');
  return [
    oval(x, y + 2.5, across + 2.5, down + 2.5, mixColors(inlay, tonesOf(inlay).shade, 0.5)),
    oval(x, y, across, down, paving, '#FFF9E8'),
    { path: rays, fill: `${inlay}66` },
  ];
}

/** Raised ground whose top is an oval, with layers of soil below a lip of turf. */
export function plateau(
  x: number,
  y: number,
  across: number,
  down: number,
  depth: number,
  top: string,
  soil: string,
): Layer[] {
  const side = (drop: number): string =>
    `M${x - across} ${y}v${drop}a${across} ${down} 0 0 0 ${2 * across} 0v${-drop}a${across} ${down} 0 0 0 ${-2 * across} 0Z`;
  const [turf, earth] = [tonesOf(top), tonesOf(soil)];
  const count = Math.round(across / 5);
  const lip = times(count, (index) => {
    const angle = ((index + 0.5) / count) * Math.PI;
    const reach = 1 + 7 * Math.sin(angle);
    return ellipsePath(x + (across - 1) * Math.cos(angle), y + down * Math.sin(angle) + 2.5, reach, 4.5);
  });
  return [
    oval(x + 4, y + depth + 4, across + 1, down + 1, '#2A1C5C2E'),
    { path: side(depth), fill: mixColors(soil, earth.shade, 0.7), stroke: earth.ink, strokeWidth: 1.8 },
    { path: side(depth * 0.72), fill: mixColors(soil, earth.shade, 0.25) },
    { path: side(depth * 0.45), fill: soil },
    { path: side(3), fill: mixColors(top, turf.shade, 0.55) },
    { path: lip.join(''), fill: mixColors(top, turf.shade, 0.55) },
    {
      path: ellipsePath(x, y, across - 0.8, down - 0.8),
      fill: {
        x: x - across * 0.25,
        y,
        radius: across * 1.2,
        colors: [mixColors(top, turf.light, 0.45), top],
      },
      stroke: turf.light,
      strokeWidth: 1.6,
    },
  ];
}
