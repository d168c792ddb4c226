import { scatter, times } from '../../../../art/math.ts';
import { WHITE } from '../../../../art/palette.ts';
import { group, line, oval, rect, shape } from '../../../drawing/svg.ts';
import { OUTLINED, sky } from './common.ts';

const BOARD = { x: 44, y: 49, width: 532, height: 532 };
const CELL = BOARD.width / 4;
const [RED, GREEN, BLUE] = ['#FF4D5E', '#3DF07A', '#4D94FF'];

const x = (column: number): number => BOARD.x + (column + 0.5) * CELL;
const y = (row: number): number => BOARD.y + (row + 0.5) * CELL;
const on = (column: number, row: number, ...parts: string[]): string =>
  group(`translate(${x(column)} ${y(row)})`, ...parts);

/** A small board, solved. It is none of the game's levels, so it gives nothing away. */
export function prismSvg(): string {
  const tiles = times(16, (index) => {
    const [column, row] = [index % 4, Math.floor(index / 4)];
    return on(
      column,
      row,
      rect({ x: -62, y: -62, width: 124, height: 124 }, 16, (column + row) % 2 ? '#221B60' : '#282070'),
    );
  });
  return [
    sky('#17113F', '#7462D8', 0, 630),
    ...times(70, (star) => {
      const radius = 1.5 + 2 * scatter(star, 3);
      return oval(1200 * scatter(star, 1), 630 * scatter(star, 2), radius, radius, '#FFF3B8');
    }),
    rect({ x: 26, y: 31, width: 568, height: 576 }, 44, '#4455C8', OUTLINED),
    rect({ x: 29, y: 34, width: 562, height: 560 }, 41, '#6F86FF'),
    rect(BOARD, 26, '#1B1550'),
    ...tiles,
    beam(`M${x(0)} ${y(2)}H${x(1)}`, WHITE),
    beam(`M${x(1)} ${y(2)}V${y(0)}H${x(3)}`, RED),
    beam(`M${x(1)} ${y(2)}H${x(2)}V${y(1)}`, GREEN),
    beam(`M${x(1)} ${y(2)}V${y(3)}H${x(3)}`, BLUE),
    on(0, 2, oval(0, 0, 42, 42, '#9A95C2', OUTLINED), oval(0, 0, 27, 27, WHITE)),
    on(1, 0, mirror(-45)),
    on(2, 2, mirror(-45)),
    on(1, 3, mirror(45)),
    on(3, 0, crystal(RED)),
    on(2, 1, crystal(GREEN)),
    on(3, 3, crystal(BLUE)),
    on(
      1,
      2,
      shape('M0-62 60 44H-60Z', '#A9C8FF', { stroke: WHITE, 'stroke-width': 8 }),
      shape('M0-56V10L-54 41Z', '#F1F8FF'),
      shape('M0 10 54 41H-54Z', '#C9B4FF'),
    ),
  ].join('');
}

function beam(path: string, color: string): string {
  return [
    line(path, `${color}28`, 58),
    line(path, `${color}48`, 36),
    line(path, color, 18),
    line(path, WHITE, 5),
  ].join('');
}

function mirror(degrees: number): string {
  return group(
    `rotate(${degrees})`,
    oval(0, 0, 44, 44, '#FFC93A', OUTLINED),
    oval(0, 0, 31, 31, '#E0960F'),
    rect({ x: -56, y: -11, width: 112, height: 22 }, 11, '#DFF3FF', OUTLINED),
  );
}

function crystal(color: string): string {
  return [
    oval(0, 0, 64, 64, `${color}40`),
    shape('M0-50 40-25V25L0 50-40 25V-25Z', color, { stroke: WHITE, 'stroke-width': 7 }),
    shape('M0-50 40-25 0 0-40 25V-25Z', '#FFFFFF60'),
    line('M-22 2q7-10 14 0M8 2q7-10 14 0M-8 16q8 9 16 0', '#2B2457', 5),
  ].join('');
}
