import { tonesOf } from '../../../art/color.ts';
import { drawGroup, standingGroup } from '../../../art/figures/group.ts';
import { drawOpenRide } from '../../../art/figures/open-ride.ts';
import { cycle, scatter, times } from '../../../art/math.ts';
import type { Pen } from '../../../art/pen.ts';
import type { Theme } from '../../../art/themes.ts';
import { COLORS, RIDE_SIZES } from '../../../engine/park/pieces.ts';
import { CARD_SIZE } from '../../../worker/cards/card.ts';
import { grow, line, lower, rect, tag } from '../../drawing/svg.ts';

const TILE = { width: 75, height: 63 };
const PATH = { top: 566, height: 46 };
const QUEUE = { left: 654, pitch: 51, feet: 596 };
const PLAZA = { x: 38, y: 42, width: 544, height: 546 };

/** From back to front, each with the place of its foot. */
const FAIRGROUND = [
  { kind: 'ferris', livery: 'B', x: 178, y: 282, scale: 2.9 },
  { kind: 'coaster', livery: 'O', x: 440, y: 252, scale: 2.9 },
  { kind: 'teacup', livery: 'K', x: 172, y: 486, scale: 2.9 },
  { kind: 'carousel', livery: 'P', x: 442, y: 498, scale: 2.9 },
] as const;

/** The zone's ground, and the path on which the guests wait. */
export function groundSvg({ ground, pattern, paving, inlay }: Theme): string {
  const { light, shade } = tonesOf(ground);
  const columns = CARD_SIZE.width / TILE.width;
  const tiles = times(columns * (CARD_SIZE.height / TILE.height), (index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const [x, y] = [
      (column + scatter(column, row, 1)) * TILE.width,
      (row + scatter(column, row, 2)) * TILE.height,
    ];
    const lighter = pattern === 'field' ? row % 2 === 0 : pattern !== 'water' && (column + row) % 2 === 0;
    const patch = { ...TILE, x: column * TILE.width, y: row * TILE.height };
    return {
      patch: lighter ? rect(patch, 0, pattern === 'stars' ? '#FFFFFF08' : `${light}44`) : '',
      mark: scatter(column, row) < 0.5 ? groundMark(pattern, x, y, shade) : '',
    };
  });
  const path = { x: -PATH.height, y: PATH.top, width: 2 * CARD_SIZE.width, height: PATH.height };
  return [
    rect({ x: 0, y: 0, ...CARD_SIZE }, 0, ground),
    ...tiles.map(({ patch }) => patch),
    ...tiles.map(({ mark }) => mark),
    rect(path, 0, paving, { stroke: inlay, 'stroke-width': 4 }),
  ].join('');
}

function groundMark(pattern: Theme['pattern'], x: number, y: number, shade: string): string {
  if (pattern === 'water') return line(`M${x} ${y}q8 7 16 0q8 7 16 0`, '#FFFFFFAA', 2.6);
  if (pattern === 'stars') return tag('circle', { cx: x, cy: y, r: 2.4, fill: '#FFF2A8CC' });
  return line(`M${x} ${y}l3 6m3-9v9m6-6l-3 6`, `${shade}55`, 2.4);
}

/** What stands behind the depot and the sign. */
export function drawBackground(pen: Pen, { trees, landmarks }: Theme): void {
  pen.stamp(landmarks[0], { x: 1156, y: 196, scale: 1.55 });
  pen.stamp(cycle(trees, 0), { x: 1176, y: 350, scale: 1.7 });
  pen.stamp(cycle(trees, 1), { x: 626, y: 215, scale: 1.5 });
  pen.stamp(cycle(trees, 0), { x: 14, y: 74, scale: 1.7 });
}

/** What stands in front of the sign, and on the path. */
export function drawForeground(pen: Pen, { plants }: Theme): void {
  const riders = times(RIDE_SIZES.ferris.seats, (seat) => seat);
  pen.within({ x: 1118, y: QUEUE.feet + 6, scale: 1.95, livery: 'R' }, () =>
    drawOpenRide(pen, 'ferris', { riders, turns: 0.03, speed: 0.6 }),
  );
  for (const [place, color] of COLORS.entries()) {
    const placing = { x: QUEUE.left + place * QUEUE.pitch, y: QUEUE.feet + (place % 2) * 4, scale: 2.05 };
    pen.within(placing, () => drawGroup(pen, standingGroup(color, 1, place)));
  }
  pen.stamp(cycle(plants, 0), { x: 16, y: 622, scale: 2 });
  pen.stamp(cycle(plants, 1), { x: 614, y: 624, scale: 1.8 });
}

/** The paved square of a card without a board. */
export function fairgroundSvg({ kerb, paving, inlay }: Theme): string {
  const rings = [70, 150, 230].map((r) =>
    tag('circle', { cx: 310, cy: 315, r, fill: 'none', stroke: `${inlay}88`, 'stroke-width': 14 }),
  );
  return [
    rect(lower(grow(PLAZA, 12), 6), 64, '#2A1C5C33'),
    rect(grow(PLAZA, 12), 64, kerb),
    rect(PLAZA, 54, paving, { stroke: inlay, 'stroke-width': 6 }),
    ...rings,
  ].join('');
}

/** The rides on that square, full and running. */
export function drawFairground(pen: Pen): void {
  for (const { kind, ...placing } of FAIRGROUND) {
    const riders = times(RIDE_SIZES[kind].seats, (seat) => seat + placing.x);
    pen.within(placing, () => drawOpenRide(pen, kind, { riders, turns: 0.07, speed: 0.6 }));
  }
}
