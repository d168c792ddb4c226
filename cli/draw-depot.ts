import { present } from '../engine/core/result.ts';
import { cellsOf, footprint } from '../engine/park/geometry.ts';
import type { Board, Level, Ride } from '../engine/park/level.ts';
import { formatLevel } from '../engine/park/level-text.ts';
import type { Direction, ObstacleKind } from '../engine/park/pieces.ts';
import { type JsonOption, labelled, print } from './output.ts';

const ARROWS: Readonly<Record<Direction, string>> = { up: '^', down: 'v', left: '<', right: '>' };
const OBSTACLES: Readonly<Record<ObstacleKind, string>> = { flowerbed: '*** ', fountain: '(~) ' };

const DEPOT_LEGEND = 'id, colour, arrow; = rail, ? mystery, # locked, *** flowerbed, (~) fountain';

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

/** A level under its heading, or as its file. */
export function printLevel(heading: string, level: Level, { json }: JsonOption): void {
  const { queue, plaza, bays, minBays, target } = level;
  if (json) print(formatLevel(level).trimEnd());
  else
    print(
      heading,
      '',
      ...drawDepot(level),
      '',
      DEPOT_LEGEND,
      '',
      ...labelled({ queue, plaza, bays, minBays, target }),
    );
}
