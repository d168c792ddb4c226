import { hashText } from '../core/hash.ts';
import type { Puzzle } from './level.ts';

/**
 * Sixteen hex digits that name a puzzle: all that decides play and stars, and nothing else. Key order, the solution,
 * notes and the spelling of defaults (`"rail": false`, no obstacles) do not change it. Clients send it with scores,
 * so it must never change for a given puzzle.
 */
export function boardHash(puzzle: Puzzle): string {
  const { id, cols, rows, bays, plaza, queue, minBays, target } = puzzle;
  const rides = puzzle.rides.map((ride) => [
    ride.id,
    ride.kind,
    ride.color,
    ride.at,
    ride.dir,
    ride.rail ?? false,
    ride.mystery ?? false,
    ride.maintenance ?? 0,
  ]);
  const obstacles = (puzzle.obstacles ?? []).map(({ kind, at }) => [kind, at]);
  const text = JSON.stringify([id, cols, rows, bays, plaza, rides, obstacles, queue, minBays, target]);
  return [1, 2].map((salt) => hashText(text, salt).toString(16).padStart(8, '0')).join('');
}
