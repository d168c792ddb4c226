import { hashText } from '../core/hash.ts';
import type { EveryRideField, Puzzle, Ride } from './level.ts';

/**
 * Sixteen hex digits that name a puzzle: all that decides play and stars, and nothing else. Key order, the solution,
 * notes and the spelling of defaults (`"rail": false`, no obstacles) do not change it. Clients send it with scores,
 * so it must never change for a given puzzle.
 */
export function boardHash(puzzle: Puzzle): string {
  const { id, cols, rows, bays, plaza, queue, minBays, target } = puzzle;
  const rides = puzzle.rides.map(hashedValuesOf);
  const obstacles = (puzzle.obstacles ?? []).map(({ kind, at }) => [kind, at]);
  const text = JSON.stringify([id, cols, rows, bays, plaza, rides, obstacles, queue, minBays, target]);
  return [1, 2].map((salt) => hashText(text, salt).toString(16).padStart(8, '0')).join('');
}

/**
 * The order of these is part of the hash. To keep released hashes, a new field goes last, and gives `undefined` for
 * a ride that does not use it. Otherwise it gives its own name with its value, so that no two can be confused.
 */
function hashedValuesOf(ride: Ride): unknown[] {
  const values = {
    id: ride.id,
    kind: ride.kind,
    color: ride.color,
    at: ride.at,
    dir: ride.dir,
    rail: ride.rail ?? false,
    mystery: ride.mystery ?? false,
    maintenance: ride.maintenance ?? 0,
  } satisfies EveryRideField;
  return Object.values(values).filter((value) => value !== undefined);
}
