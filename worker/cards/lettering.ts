import { cycle, times } from '../../art/math.ts';
import { CREAM, GOLD, LIVERY_TONES, NAVY, WHITE } from '../../art/palette.ts';
import { SHAPE_PATHS } from '../../art/shapes.ts';
import { type Box, group, line, lower, rect, tag } from './svg.ts';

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
export type Finish = readonly [face: string, edge: string];
export const BLUE: Finish = ['#5B74F0', '#3A47B8'];
export const GREEN: Finish = [LIVERY_TONES.G.base, LIVERY_TONES.G.shade];
export const PAPER: Finish = [CREAM, '#E6C9B0'];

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

export function inkText(content: string, x: number, y: number, size: number): string {
  return text(content, x, y, size, { fill: NAVY, stroke: NAVY, 'stroke-width': size / 60 });
}

export function outlinedText(content: string, x: number, y: number, size: number): string {
  return text(content, x, y, size, { fill: WHITE, stroke: NAVY, 'stroke-width': size / 6 });
}

/** The game's name in fairground colours, with a white halo that lifts it off any zone's ground. */
export function logo(name: string, x: number, y: number, size: number): string {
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

/** A thick, outlined plate, like the game's buttons. */
export function plate(box: Box, radius: number, [face, edge]: Finish, depth: number): string {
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

export function star(x: number, y: number, radius: number, degrees: number, earned: boolean): string {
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
  return group(`translate(${x} ${y}) rotate(${degrees}) scale(${radius / 10})`, ...layers);
}

export function stopwatch(x: number, y: number): string {
  const face = tag('circle', { r: 24, fill: WHITE, stroke: NAVY, 'stroke-width': 7 });
  return group(
    `translate(${x} ${y})`,
    line('M-8-34H8M0-34v8', NAVY, 7),
    face,
    line('M0-12V0l9 6', LIVERY_TONES.R.base, 6),
  );
}

/** The game's meter, centred on x: a lit cell for each bay used, orange past the target. */
export function bayMeter(x: number, y: number, bays: number, peak: number, target: number): string {
  const cells = Math.max(bays, peak);
  const pitch = 152 / cells;
  return times(cells, (index) => {
    const { base, ink } =
      index >= peak ? { base: '#E8DAC4', ink: '#CDBBA4' } : LIVERY_TONES[index < target ? 'G' : 'O'];
    const cell = { x: x + (index - cells / 2) * pitch + 3.5, y: y - 18, width: pitch - 7, height: 36 };
    return rect(cell, 9, base, { stroke: ink, 'stroke-width': 3.5 });
  }).join('');
}
