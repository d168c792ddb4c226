import { times } from '../../../../art/math.ts';
import { CREAM, GOLD, NAVY, WHITE } from '../../../../art/palette.ts';
import { SHAPE_PATHS } from '../../../../art/shapes.ts';
import { group, line, oval, rect, shape } from '../../../drawing/svg.ts';
import { OUTLINED, sky } from './common.ts';

/** The bar, just clear of one block and making for a star. */
export function dodgeSvg(): string {
  return [
    sky('#45AEFF', '#D4F0FF', 0, 540),
    shape('M0 430q150-70 330-14t380-20 490 10v134H0Z', '#B4E0F4'),
    shape('M0 490q200-60 420-10t420-14 360 6v158H0Z', '#98D9C8'),
    // The stage ends short of the game's name.
    rect({ x: -9, y: 540, width: 597, height: 99 }, 0, '#3A3AA8', OUTLINED),
    ...times(10, (flap) =>
      shape(`M${60 * flap} 548v16a30 26 0 0 0 60 0v-16Z`, flap % 2 ? CREAM : '#F2574F', {
        ...OUTLINED,
        'stroke-width': 4,
      }),
    ),
    rect({ x: -9, y: 530, width: 621, height: 22 }, 8, '#FFB52E', OUTLINED),
    block(124, 222, 168, 140),
    block(420, 128, 112, 104),
    block(494, 420, 176, 150),
    group(
      'translate(296 296) rotate(12) scale(4.4)',
      shape(SHAPE_PATHS.Y, GOLD, { stroke: NAVY, 'stroke-width': 1.4 }),
    ),
    line('M104 468H44M96 498H16', WHITE, 8),
    line('M392 420l-12-30M370 432l-26-20M366 458l-4-1', GOLD, 9),
    group(
      'translate(254 480)',
      ...[-78, 78].map((x) => oval(x, 34, 15, 15, GOLD, OUTLINED)),
      rect({ x: -126, y: -38, width: 252, height: 72 }, 36, '#4C63E6', OUTLINED),
      rect({ x: -84, y: -38, width: 168, height: 72 }, 22, CREAM, OUTLINED),
      ...[-1, 1].flatMap((side) => [
        oval(side * 30 + 6, -6, 8, 12, NAVY),
        oval(side * 56 + 4, 10, 12, 7, '#FF9DB0'),
      ]),
      oval(6, 14, 8, 9, '#C2425F'),
    ),
  ].join('');
}

/** It glares at the bar. */
function block(x: number, y: number, width: number, height: number): string {
  const box = { x: -width / 2, y: -height / 2, width, height };
  const face = [-1, 1].flatMap((side) => [
    oval(side * 26, 0, 19, 19, WHITE, { ...OUTLINED, 'stroke-width': 5 }),
    oval(side * 26 + (x < 254 ? 5 : -5), 5, 8, 8, NAVY),
    line(`M${side * 10} -20l${side * 34} -14`, NAVY, 8),
  ]);
  return group(
    `translate(${x} ${y})`,
    line(`M${-width / 4} ${box.y - 22}v-56M${width / 5} ${box.y - 22}v-34`, WHITE, 8),
    rect(box, 28, '#B32D45'),
    rect({ ...box, height: height - 18 }, 28, '#F2574F'),
    rect(box, 28, 'none', OUTLINED),
    group(`translate(0 -6) scale(${width / 150})`, ...face, line('M-13 38q13-12 26 0', NAVY, 6)),
  );
}
