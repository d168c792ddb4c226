import { scatter, times } from '../../../../art/math.ts';
import type { Field } from '../../../../engine/chunkey/roster.ts';
import { group, line, oval, rect, shape } from '../../../drawing/svg.ts';
import { sky } from './common.ts';

const SHADE = '#26143A';
const HORIZON = 308;
const LANE = `M250 ${HORIZON}h120l240 322H10Z`;

/** A sunset over a mound. `fieldSvg` lays the ground and the play on it. */
export function chunkeySvg(): string {
  return [
    sky('#33226C', '#B8508A', 0, 168),
    sky('#BD588A', '#FFC271', 168, HORIZON),
    oval(92, 268, 50, 50, '#FFF3C8'),
    shape(`M150 ${HORIZON}l44-48h22l46-62h150l96 110Z`, '#3D2054'),
    shape('M312 200v-20h-10l20-32h40l20 32h-10v20Z', '#3D2054'),
    ...times(34, (post) => line(`M${530 + 20 * post} ${HORIZON}v${-30 - 12 * scatter(post, 1)}`, SHADE, 9)),
    rect({ x: 0, y: HORIZON, width: 1200, height: 630 - HORIZON }, 0, '#47305C'),
    ...times(60, (tuft) =>
      line(`M${1200 * scatter(tuft, 2)} ${340 + 280 * scatter(tuft, 3)}l3 8m4-12v12m7-8l-3 8`, '#5E4275', 3),
    ),
  ].join('');
}

const GROUNDS: Readonly<Record<Field, () => string[]>> = {
  plaza: () => [shape(LANE, '#E39A6B')],
  clay: () => [shape(LANE, '#C4623F'), line('M282 330 170 620M338 330l112 290', '#D9805A', 12)],
  mud: () => [
    shape(LANE, '#D08C62'),
    oval(312, 352, 70, 12, '#6B4034'),
    oval(262, 424, 86, 18, '#6B4034'),
    oval(372, 586, 160, 28, '#6B4034'),
    line('M220 420h44M410 582h70', '#B08070', 5),
  ],
  sand: () => [
    shape(LANE, '#F5D28E'),
    ...times(6, (row) =>
      line(
        `M${250 - 32 * row} ${350 + 48 * row}q${15 + 8 * row} -12 ${30 + 16 * row} 0${`t${30 + 16 * row} 0`.repeat(3)}`,
        '#D9AC62',
        5,
      ),
    ),
  ],
  slope: () => [
    shape(LANE, '#E39A6B'),
    shape('M215 355h190l52 70H163Z', '#F7BD8A'),
    shape('M163 425h294l67 90H96Z', '#B8704F'),
    line('M280 378l30-18 30 18', '#FFF1DA', 8),
  ],
  wind: () => [
    shape(LANE, '#E39A6B'),
    line(
      'M30 380h120q30 0 30-20t-28-12M70 412h170M400 370h130q30 0 30-20t-28-12M450 404h130M420 96h120q30 0 30-20t-28-12',
      '#FFF1DA',
      7,
    ),
  ],
};

/** The lane as a field has it, with the stone and both spears. */
export function fieldSvg(field: Field): string {
  return [
    ...GROUNDS[field](),
    oval(322, 540, 84, 18, '#3A1A4450'),
    rect({ x: 232, y: 386, width: 140, height: 156 }, 68, '#C9A39A', { stroke: SHADE, 'stroke-width': 7 }),
    oval(316, 464, 52, 73, '#FFF3E4'),
    oval(319, 464, 27, 38, '#BFA0A6'),
    spear('translate(196 520) rotate(-22)', '#5FF0E0'),
    spear('translate(410 450) rotate(24) scale(.88)', '#F2574F'),
  ].join('');
}

function spear(transform: string, color: string): string {
  return group(
    transform,
    line('M0 0v-380', SHADE, 22),
    line('M0-16v-364', '#E8B784', 11),
    line('M0-270v-110', color, 13),
  );
}
