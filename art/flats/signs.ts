import { GOLD, LIVERY_TONES, type Livery, NAVY, WHITE } from '../palette.ts';
import { TURN } from '../projection.ts';
import { SHAPE_PATHS } from '../shapes.ts';
import { boxPath, ellipsePath, type Flat, type Layer } from './flat.ts';

function shapeLayer(livery: Livery, scale: number): Layer {
  const { base, ink } = LIVERY_TONES[livery];
  return {
    path: SHAPE_PATHS[livery],
    scale,
    fill: livery === 'mystery' ? ink : base,
    stroke: ink,
    strokeWidth: livery === 'mystery' ? 0.6 : 2.2,
  };
}

export function shape(livery: Livery): Flat {
  return { halfWidth: 11, halfHeight: 11, layers: [shapeLayer(livery, 0.8)] };
}

export function balloon(livery: Livery): Flat {
  const { light, base, shade, ink } = LIVERY_TONES[livery];
  const path = SHAPE_PATHS[livery];
  const layers = [
    { path: 'M0 6Q3 11 1.5 16', stroke: '#2B245799', strokeWidth: 0.7 },
    { path, scale: 0.84, stroke: WHITE, strokeWidth: 5 },
    {
      path,
      scale: 0.84,
      stroke: ink,
      strokeWidth: 2,
      fill: { x: -3.5, y: -4.5, radius: 19, colors: [light, base, base, shade] },
    },
    {
      path: ellipsePath(livery === 'O' ? -5.2 : -2.4, livery === 'O' ? 0 : -3.6, 1.1, 1.5),
      fill: '#FFFFFFCC',
    },
  ];
  return { halfWidth: 12, halfHeight: 17, layers };
}

/** A ride's arrow, `quarters` quarter turns from right. It is dark on a white mystery ride. */
export function arrow(livery: Livery, quarters: number): Flat {
  const { ink } = LIVERY_TONES[livery];
  const path = 'M-10-4.4H-1V-10.4L10.5 0-1 10.4V4.4H-10Z';
  const rotation = (quarters * TURN) / 4;
  const [face, edge] = livery === 'mystery' ? ['#564E96', NAVY] : [WHITE, '#C6BFE2'];
  // In grey, yellow is nearly as light as the arrow, so there the outline has to carry it.
  const strokeWidth = livery === 'Y' ? 6.2 : 4.6;
  const layers = [
    { path, rotation, y: 1.6, stroke: ink, strokeWidth },
    { path, rotation, stroke: ink, strokeWidth },
    { path, rotation, y: 1.6, stroke: edge, strokeWidth: 2, fill: edge },
    { path, rotation, stroke: face, strokeWidth: 2, fill: face },
  ];
  return { halfWidth: 14, halfHeight: 16, layers };
}

/** Points right along a rail, where a wagon has room to slide. */
export function chevron(): Flat {
  const path = 'M-2.5-6 3 0-2.5 6';
  return {
    halfWidth: 7,
    halfHeight: 10,
    layers: [
      { path, stroke: NAVY, strokeWidth: 5.6 },
      { path, stroke: GOLD, strokeWidth: 3.2 },
    ],
  };
}

export function padlock(): Flat {
  const [shackle, body] = ['M-6-6v-3a6 6 0 0 1 12 0v3', boxPath(23, 18, 5)];
  const layers = [
    { path: shackle, stroke: WHITE, strokeWidth: 6.6 },
    { path: shackle, stroke: NAVY, strokeWidth: 3.8 },
    { path: body, y: 3, stroke: WHITE, strokeWidth: 3.4 },
    { path: body, y: 3, fill: NAVY, stroke: NAVY, strokeWidth: 1 },
    { path: body, y: 2, scale: 0.94, fill: '#4A4480' },
  ];
  return { halfWidth: 14, halfHeight: 19, layers };
}

/** The chain that a padlock hangs on. */
export function chain(): Flat {
  const links = [-16, -9, 9, 16].map((x) => ellipsePath(x, -Math.abs(x) * 0.3 + 2, 4.2, 2.8)).join('');
  const layers = [
    { path: links, stroke: NAVY, strokeWidth: 3.8 },
    { path: links, stroke: '#E4E9F8', strokeWidth: 1.7 },
  ];
  return { halfWidth: 23, halfHeight: 9, layers };
}

/** A rounded plate with a coloured rim, to carry a number. */
export function plate(width: number, height: number, face: string, rim: string): Flat {
  const path = boxPath(width, height, height / 2);
  const layers = [
    { path, y: 1.8, fill: NAVY, stroke: NAVY, strokeWidth: 2.4 },
    { path, fill: rim, stroke: NAVY, strokeWidth: 2.4 },
    { path: boxPath(width - 4, height - 4, height / 2 - 2), fill: face },
  ];
  return { halfWidth: width / 2 + 2, halfHeight: height / 2 + 4, layers };
}

/** The dashed outline that is painted on the ground of an open bay. */
export function bayOutline(width: number, height: number): Flat {
  const [x, y] = [width / 2, height / 2];
  let dashes = '';
  for (let left = -x + 11; left < x - 14; left += 13) dashes += `M${left} ${-y}h7M${left} ${y}h7`;
  for (let top = -y + 12; top < y - 14; top += 13) dashes += `M${-x} ${top}v7M${x} ${top}v7`;
  for (const [across, down] of [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ] as const) {
    dashes += `M${across * (x - 6)} ${down * y}q${across * 6} 0 ${across * 6} ${-down * 6}`;
  }
  return {
    halfWidth: x + 2,
    halfHeight: y + 2,
    layers: [
      { path: boxPath(width, height, 9), fill: '#FFFFFF44' },
      { path: dashes, stroke: WHITE, strokeWidth: 2 },
    ],
  };
}

export function person(color: string): Flat {
  return {
    halfWidth: 6,
    halfHeight: 7,
    layers: [{ path: `${ellipsePath(0, -3, 2.8)}M-4.6 5.5a4.6 4.8 0 0 1 9.2 0Z`, fill: color }],
  };
}

/** Digits are drawn as paths, so that numbers never wait for a font. */
const GLYPHS: Readonly<Record<string, string>> = {
  0: 'M0-5C-4.2-5-4.2 5 0 5S4.2-5 0-5Z',
  1: 'M-2.2-3 .6-5V5',
  2: 'M-2.9-2.8C-2.4-6 3-5.7 2.9-2.2 2.8 0-1 2-3 5H3.1',
  3: 'M-2.7-3.8C-.5-6 2.8-5 2.6-2.6 2.5-1 1-.3-.6-.3 1.5-.3 3 .6 3 2.4 3 5.3-1.2 5.9-3 3.7',
  4: 'M1.6 5V-5L-3.4 2.4H3.5',
  5: 'M2.6-5H-2L-2.5-.5C0-1.9 3-.9 3 2 3 5.4-1.2 5.8-3 3.8',
  6: 'M2-4.8C-1.5-5.6-3.1-2-3.1 1.6-3.1 6.2 3.1 6.1 3.1 1.9 3.1-1.8-2-1.9-3.1 1.4',
  7: 'M-3-5H3.1L-1 5',
  8: 'M0-.4C-3.7-.8-3.5-5 0-5S3.7-.8 0-.4C-4.2 0-4 5 0 5S4.2 0 0-.4Z',
  9: 'M-2 4.8C1.5 5.6 3.1 2 3.1-1.6 3.1-6.2-3.1-6.1-3.1-1.9-3.1 1.8 2 1.9 3.1-1.4',
  '+': 'M-3.1 0H3.1M0-3.1V3.1',
  '×': 'M-2.6-1.6 2.6 3.6M2.6-1.6-2.6 3.6',
  '/': 'M1.8-5.2-1.8 5.2',
};

export function glyph(character: string, color: string): Flat {
  return {
    halfWidth: 6,
    halfHeight: 8,
    layers: [{ path: GLYPHS[character] ?? '', stroke: color, strokeWidth: 2.4 }],
  };
}

/** The patch of colour that a group stands on. */
export function mat(width: number, livery: Livery): Flat {
  const { light, base } = LIVERY_TONES[livery];
  return {
    halfWidth: width / 2 + 1,
    halfHeight: 6,
    layers: [{ path: boxPath(width, 9, 4.5), fill: light, stroke: base, strokeWidth: 1.4 }],
  };
}
