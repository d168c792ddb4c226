import { cycle } from '../../../art/math.ts';
import { CREAM, GOLD, LIVERY_TONES, NAVY, WHITE } from '../../../art/palette.ts';
import { SHAPE_PATHS } from '../../../art/shapes.ts';
import { present } from '../../../engine/core/result.ts';
import { CAPTION, SIGN } from '../../../worker/cards/lines.ts';
import type { BayLook } from '../../../worker/cards/pieces.ts';
import { type Box, group, line, lower, rect, shape, tag } from '../../drawing/svg.ts';
import { typefaceOf } from '../../fonts/typefaces.ts';

/** The part of the card that holds the logo and the sign. */
export const SIGN_AREA: Box = { x: 590, y: 0, width: 610, height: 510 };

const LOGO_WIDTH = 545;
/** The units of the game's typefaces. */
const EM = 1000;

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

/** The game's name in fairground colours, with a white halo that lifts it off any zone's ground. */
export function logoSvg(name: string, y = 62, largest = 88): string {
  let width = 0;
  const letters = [...name].flatMap((character) => {
    const { font } = present(typefaceOf(character), `"${character}" in the game's font`);
    const { path, advanceWidth } = font.glyphForCodePoint(character.codePointAt(0) ?? 0);
    const placed = path.translate(width, 0).toSVG();
    width += advanceWidth;
    return placed || [];
  });
  const size = Math.min(largest, (LOGO_WIDTH * EM) / width);
  const scale = size / EM;
  const layer = (drop: number, stroke: number, colors: readonly [string, ...string[]]): string =>
    group(
      `translate(${SIGN.x - (width * scale) / 2} ${y + drop + size * 0.37}) scale(${scale} ${-scale})`,
      ...letters.map((path, at) =>
        shape(path, cycle(colors, at), { stroke: cycle(colors, at), 'stroke-width': stroke * EM }),
      ),
    );
  return [
    layer(3, 0.36, [WHITE]),
    layer(6, 0.18, [NAVY]),
    layer(0, 0.18, [NAVY]),
    layer(0, 0.018, LOGO_COLORS),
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
  const star = (transform: string, fill: string, stroke: string, width: number): string =>
    tag('path', { d: SHAPE_PATHS.Y, transform, fill, stroke, 'stroke-width': width });
  const layers = earned
    ? [
        star('translate(0 .9)', NAVY, NAVY, 3),
        star('scale(1)', '#F59B14', NAVY, 3),
        star('scale(1)', '#F59B14', '#F59B14', 1.2),
        star('translate(0 -.5) scale(.9)', GOLD, GOLD, 1),
        star('translate(0 -.6) scale(.58)', '#FFE680', '#FFE680', 1.6),
        line('M-2.2-4.4-.4-8', WHITE, 1),
      ]
    : [
        star('scale(.9)', '#E8DAC4', '#CDBBA4', 2.4),
        star('translate(0 .3) scale(.86)', '#E8DAC4', '#E8DAC4', 1),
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
