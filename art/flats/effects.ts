import { times } from '../math.ts';
import { NAVY, WHITE } from '../palette.ts';
import { TURN } from '../projection.ts';
import { boxPath, ellipsePath, type Flat } from './flat.ts';

/** A soft round patch: a glow, or with a dark colour a shadow. `color` has no alpha of its own. */
export function glow(color: string): Flat {
  const fill = { x: 0, y: 0, radius: 16, colors: [color, `${color}99`, `${color}00`] };
  return { halfWidth: 16, halfHeight: 16, layers: [{ path: ellipsePath(0, 0, 16), fill }] };
}

/**
 * The shadow of a toy whose cells are `width` × `height`. It darkens just those cells, which shows where the toy stands,
 * and is cast softly beyond them. A toy fills its cells like a block, so this needs no baking.
 */
export function toyShadow(width: number, height: number): Flat {
  const cast = times(5, (step) => ({
    path: boxPath(width + 1 - 2 * step, height + 1 - 2 * step, 11 - step),
    x: 5,
    y: 6.5,
    fill: '#2A1C5C1A',
  }));
  const contact = { path: boxPath(width - 1.5, height - 1.5, 8), fill: '#2A1C5C66' };
  return { halfWidth: width / 2 + 6, halfHeight: height / 2 + 8, layers: [...cast, contact] };
}

export function sparkle(color: string): Flat {
  const path = 'M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7Z';
  return {
    halfWidth: 8,
    halfHeight: 8,
    layers: [
      { path, fill: color, stroke: color, strokeWidth: 1 },
      { path, scale: 0.45, fill: WHITE },
    ],
  };
}

/** The rays that turn behind a ride in its moment of glory. */
export function rays(): Flat {
  const tip = (turns: number): string => `${40 * Math.cos(turns * TURN)} ${40 * Math.sin(turns * TURN)}`;
  const path = times(12, (ray) => `M0 0L${tip(ray / 12)}L${tip((ray + 0.55) / 12)}Z`).join('');
  const fill = { x: 0, y: 0, radius: 40, colors: [WHITE, '#FFF6B8', '#FFD23ACC', '#FFC93A00'] };
  return { halfWidth: 40, halfHeight: 40, layers: [{ path, fill }] };
}

export function confetti(color: string): Flat {
  return { halfWidth: 4, halfHeight: 3, layers: [{ path: boxPath(6.5, 4, 1), fill: color }] };
}

export function puff(): Flat {
  const fill = { x: 0, y: 0, radius: 7, colors: ['#FFFFFFEE', '#FFFFFFCC', '#FFFFFF00'] };
  return { halfWidth: 8, halfHeight: 8, layers: [{ path: ellipsePath(0, 0, 7), fill }] };
}

/** A plain bar one unit across, to be stretched into a cable. */
export function bar(): Flat {
  return { halfWidth: 2, halfHeight: 8, layers: [{ path: 'M-1-8h2v16h-2Z', fill: NAVY }] };
}

/** A frame round something `width` × `height`, with a wash of `fill` inside. */
export function frame(width: number, height: number, color: string, fill: string): Flat {
  const path = boxPath(width, height, 9);
  const layers = [
    { path, fill },
    { path, stroke: NAVY, strokeWidth: 6 },
    { path, stroke: color, strokeWidth: 3.6 },
  ];
  return { halfWidth: width / 2 + 4, halfHeight: height / 2 + 4, layers };
}

/** A gloved hand whose fingertip is the origin. */
export function hand(): Flat {
  const path =
    'M-4 3a4 4 0 0 1 8 0V13a3.5 3.5 0 0 1 7 1.5a3.4 3.4 0 0 1 6.6 1.7a3.2 3.2 0 0 1 6.2 1.6V27Q23.5 34 19 38H2Q-4 33-11 23a3.6 3.6 0 0 1 5.4-4.4L-4 20.5Z';
  const layers = [
    { path, y: 3, fill: '#2B245744', stroke: '#2B245744', strokeWidth: 3 },
    {
      path,
      stroke: NAVY,
      strokeWidth: 3.6,
      fill: { x: 2, y: 14, radius: 34, colors: [WHITE, WHITE, '#CFC8EA'] },
    },
    { path: 'M4 13v6M11 15v5M17.6 17v4', stroke: NAVY, strokeWidth: 1.3 },
    { path: 'M1 38H20v6H1Z', fill: '#5B6CF0', stroke: NAVY, strokeWidth: 3.6 },
  ];
  return { halfWidth: 27, halfHeight: 48, layers };
}
