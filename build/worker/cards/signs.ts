import { cycle } from '../../../art/math.ts';
import { CREAM, GOLD, LIVERY_TONES, NAVY, WHITE } from '../../../art/palette.ts';
import { SHAPE_PATHS } from '../../../art/shapes.ts';
import { CAPTION, SIGN } from '../../../worker/cards/lines.ts';
import type { BayLook } from '../../../worker/cards/pieces.ts';
import { type Box, group, line, lower, rect, tag } from './svg.ts';

/** The part of the card that holds the logo and the sign. */
export const SIGN_AREA: Box = { x: 590, y: 0, width: 610, height: 510 };

const OUTLINE = { stroke: NAVY, 'stroke-width': 5 };
const LOGO_COLORS = [
  '#FF7A6E',
  GOLD,
  '#84E89A',
  '#8CC4FF',
  '#FFA6D0',
  '#FFB14A',
  '#6EEAF0',
  '#C9A2FF',
] as const;

/** The face of a button, and the darker edge below it. */
type Finish = readonly [face: string, edge: string];
const BLUE: Finish = ['#5B74F0', '#3A47B8'];
const GREEN: Finish = [LIVERY_TONES.G.base, LIVERY_TONES.G.shade];
const PAPER: Finish = [CREAM, '#E6C9B0'];

/** Centred on x, with the middle of its capitals at y. */
function text(
  content: string,
  x: number,
  y: number,
  size: number,
  look: Record<string, string | number>,
): string {
  const place = {
    x,
    y: y + size * 0.37,
    'font-size': size,
    'text-anchor': 'middle',
    'paint-order': 'stroke',
  };
  return tag('text', { ...place, ...look }, content);
}

/** The largest size, up to `size`, at which a text fits a width. Nothing is measured: it goes by Jua's average letters. */
function fittedSize(content: string, size: number, width: number): number {
  const ems = [...content].reduce(
    (sum, letter) => sum + (/\p{Script=Hangul}/u.test(letter) ? 0.85 : 0.52),
    0,
  );
  return Math.min(size, Math.floor(width / ems));
}

/** The game's name in fairground colours, with a white halo that lifts it off any zone's ground. */
export function logoSvg(name: string, y = 62, largest = 88): string {
  const [x, size] = [SIGN.x, fittedSize(name, largest, 545)];
  let letter = 0;
  const letters = name.replace(/\S/g, (each) => {
    const color = cycle(LOGO_COLORS, letter++);
    return tag('tspan', { fill: color, stroke: color }, each);
  });
  const outline = (drop: number, color: string, width: number): string =>
    text(name, x, y + drop, size, { fill: color, stroke: color, 'stroke-width': width });
  return [
    outline(3, WHITE, size * 0.36),
    outline(6, NAVY, size * 0.18),
    outline(0, NAVY, size * 0.18),
    text(letters, x, y, size, { 'stroke-width': size * 0.018 }),
  ].join('');
}

/** The sign with its two plates, all blank. */
export function signSvg(): string {
  return [
    plate(centred(SIGN.x, 294, 480, 284), 40, PAPER, 10),
    plate(centred(SIGN.x, SIGN.headingY, 330, 64), 28, BLUE, 8),
    plate(centred(SIGN.x, SIGN.callY, 330, 54), 22, GREEN, 8),
  ].join('');
}

export function captionSvg(): string {
  return plate(centred(CAPTION.x, CAPTION.y, 440, 72), 30, BLUE, 8);
}

function centred(x: number, y: number, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** A thick, outlined plate, like the game's buttons. */
function plate(box: Box, radius: number, [face, edge]: Finish, depth: number): string {
  const whole = { ...box, height: box.height + depth };
  const gloss = { x: box.x + radius / 2, y: box.y + 7, width: box.width - radius, height: box.height * 0.36 };
  return [
    rect(lower(whole, 7), radius, '#2A1C5C44'),
    rect(whole, radius, edge),
    rect(box, radius, face),
    face === CREAM ? '' : rect(gloss, radius / 2, '#FFFFFF30'),
    rect(whole, radius, 'none', OUTLINE),
  ].join('');
}

export function starSvg(place: number, earned: boolean): string {
  const side = place - 1;
  const [x, y, radius] = [SIGN.x + side * 120, 252 + Math.abs(side) * 6, side ? 41 : 47];
  const shape = (transform: string, fill: string, stroke: string, width: number): string =>
    tag('path', { d: SHAPE_PATHS.Y, transform, fill, stroke, 'stroke-width': width });
  const layers = earned
    ? [
        shape('translate(0 .9)', NAVY, NAVY, 3),
        shape('scale(1)', '#F59B14', NAVY, 3),
        shape('scale(1)', '#F59B14', '#F59B14', 1.2),
        shape('translate(0 -.5) scale(.9)', GOLD, GOLD, 1),
        shape('translate(0 -.6) scale(.58)', '#FFE680', '#FFE680', 1.6),
        line('M-2.2-4.4-.4-8', WHITE, 1),
      ]
    : [
        shape('scale(.9)', '#E8DAC4', '#CDBBA4', 2.4),
        shape('translate(0 .3) scale(.86)', '#E8DAC4', '#E8DAC4', 1),
      ];
  return group(`translate(${x} ${y}) rotate(${side * 12}) scale(${radius / 10})`, ...layers);
}

export function stopwatchSvg(): string {
  const face = tag('circle', { r: 24, fill: WHITE, stroke: NAVY, 'stroke-width': 7 });
  return group(
    'translate(712 368)',
    line('M-8-34H8M0-34v8', NAVY, 7),
    face,
    line('M0-12V0l9 6', LIVERY_TONES.R.base, 6),
  );
}

/** A cell of the game's meter: lit for a bay that was used, in orange past the target. */
export function baySvg(place: number, bays: number, look: BayLook): string {
  const pitch = 152 / bays;
  const { base, ink } =
    look === 'empty' ? { base: '#E8DAC4', ink: '#CDBBA4' } : LIVERY_TONES[look === 'within' ? 'G' : 'O'];
  const cell = centred(SIGN.meterX + (place + 0.5 - bays / 2) * pitch, 381, Math.min(pitch - 7, 64), 36);
  return rect(cell, 9, base, { stroke: ink, 'stroke-width': 3.5 });
}
