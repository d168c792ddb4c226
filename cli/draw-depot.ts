import { present } from '../engine/core/result.ts';
import { cellsOf, footprint } from '../engine/park/geometry.ts';
import type { Board, Ride } from '../engine/park/level.ts';
import type { Direction, ObstacleKind } from '../engine/park/pieces.ts';

const ARROWS: Readonly<Record<Direction, string>> = { up: '^', down: 'v', left: '<', right: '>' };
const OBSTACLES: Readonly<Record<ObstacleKind, string>> = { flowerbed: '*** ', fountain: '(~) ' };

export const DEPOT_LEGEND = 'id, colour, arrow; = rail, ? mystery, # locked, *** flowerbed, (~) fountain';

/** A depot as lines of text, every cell naming the ride that covers it. */
export function drawDepot(board: Board, rides: readonly Ride[] = board.rides): string[] {
  const cells = Array.from({ length: board.rows }, () => Array.from({ length: board.cols }, () => ' .  '));
  for (const { kind, at } of board.obstacles ?? []) present(cells[at[1]])[at[0]] = OBSTACLES[kind];
  for (const ride of rides) {
    const mark = ride.rail ? '=' : ride.maintenance ? '#' : ride.mystery ? '?' : ' ';
    for (const [x, y] of cellsOf(footprint(ride)))
      present(cells[y])[x] = `${ride.id}${ride.color}${ARROWS[ride.dir]}${mark}`;
  }
  return cells.map((row) => row.join(' ').trimEnd());
}
