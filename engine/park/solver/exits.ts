import { LIMITS } from '../level.ts';
import { type Arrangement, afterSlide, type PackedDepot, STOP_BITS } from './packed-depot.ts';

const ARRANGEMENTS = 1 << (STOP_BITS * LIMITS.rails);

/**
 * Finds the rides that can be got out, now or after any slides. Slides can be undone and sending only frees cells,
 * so every arrangement that a run reaches can be slid back to the first. The answer therefore depends only on which
 * rides remain, and is kept for each such set.
 */
export class Exits {
  /** How many arrangements have been looked at, for the solver's budget. */
  arrangements = 0;
  private readonly depot: PackedDepot;
  private readonly known = new Map<number, number>();
  private readonly frontier: Arrangement[] = [];
  /** One bit an arrangement. */
  private readonly seen = new Int32Array(ARRANGEMENTS / 32);

  constructor(depot: PackedDepot) {
    this.depot = depot;
  }

  of(remains: number): number {
    let exits = this.known.get(remains);
    if (exits === undefined) {
      exits = this.explore(remains);
      this.known.set(remains, exits);
    }
    return exits;
  }

  /** Slides one cell at a time, breadth first, until no ride is left that only a rail ride holds back. */
  private explore(remains: number): number {
    const { depot, frontier } = this;
    const unblocked = depot.unblocked(remains);
    let held = unblocked;
    let count = this.enqueue(depot.start, 0);

    for (let next = 0; next < count; next++) {
      const arrangement = frontier[next] ?? 0;
      this.arrangements++;
      held &= depot.blockedByRails(remains, arrangement);
      if (held === 0) break;
      for (let rail = 0; rail < depot.rails.length; rail++) {
        for (let step = -1; step <= 1; step += 2) {
          if (depot.canStandAt(remains, arrangement, rail, step)) {
            count = this.enqueue(afterSlide(arrangement, rail, step), count);
          }
        }
      }
    }

    for (let index = 0; index < count; index++) this.seen[(frontier[index] ?? 0) >> 5] = 0;
    return unblocked & ~held;
  }

  /** Adds an arrangement to a frontier of `count`, unless it has been there, and returns the new count. */
  private enqueue(arrangement: Arrangement, count: number): number {
    const word = this.seen[arrangement >> 5] ?? 0;
    const bit = 1 << (arrangement & 31);
    if (word & bit) return count;
    this.seen[arrangement >> 5] = word | bit;
    this.frontier[count] = arrangement;
    return count + 1;
  }
}
