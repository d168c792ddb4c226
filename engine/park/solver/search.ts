import { lowestBit } from '../../core/bits.ts';
import { KeySet } from '../../core/key-set.ts';
import { Exits } from './exits.ts';
import type { PackedPark } from './packed-park.ts';
import { KEY_WORDS, Position } from './position.ts';

/** Work is counted, never timed, so that an answer is the same on every machine. */
export interface Budget {
  readonly states: number;
  readonly arrangements: number;
}

export const DEFAULT_BUDGET: Budget = { states: 50_000, arrangements: 500_000 };

export type Verdict = 'solved' | 'unsolvable' | 'out-of-budget';

/** A depth-first search over the order of sends. One budget covers all the bay limits that it is asked about. */
export class Search {
  /** After `solved`, the rides in the order to send them. */
  readonly order: number[] = [];
  private states = 0;
  private bays = 0;
  /** A search never returns to a position on its own path, so one that it has seen before is dead. */
  private seen = new KeySet(KEY_WORDS);
  private readonly key = new Int32Array(KEY_WORDS);
  /** The position at each depth. */
  private readonly path: Position[];
  private readonly exits: Exits;
  private readonly budget: Budget;

  constructor(park: PackedPark, budget: Budget) {
    this.budget = budget;
    this.exits = new Exits(park.depot);
    this.path = [Position.startOf(park), ...park.rides.map(() => new Position(park))];
  }

  get spent(): Budget {
    return { states: this.states, arrangements: this.exits.arrangements };
  }

  /** Whether the park can be cleared with never more than `bays` rides parked. */
  clearWithin(bays: number): Verdict {
    if (this.bays > 0) this.seen = new KeySet(KEY_WORDS);
    this.bays = bays;
    return this.explore(0);
  }

  private explore(depth: number): Verdict {
    const position = this.path[depth] as Position;
    if (position.isCleared) return 'solved';
    const freeBays = this.bays - position.parkedCount;
    if (freeBays <= 0) return 'unsolvable';
    position.writeKey(this.key);
    if (!this.seen.add(this.key)) return 'unsolvable';
    if (this.states >= this.budget.states || this.exits.arrangements >= this.budget.arrangements) {
      return 'out-of-budget';
    }
    this.states++;

    const exits = this.exits.of(position.remains) & position.unlocked;
    // Rides are tried in the order that a person would try them, which finds solutions early and makes hints look
    // sensible.
    const first = exits & position.wantedFirst;
    const wanted = exits & position.wanted(0);
    let verdict = this.sendEach(first, depth);
    if (verdict === 'unsolvable') verdict = this.sendEach(wanted & ~first, depth);
    // Nobody would board any other ride, so in the last bay it would end the run.
    if (verdict === 'unsolvable' && freeBays > 1) verdict = this.sendEach(exits & ~wanted, depth);
    return verdict;
  }

  private sendEach(rides: number, depth: number): Verdict {
    for (let rest = rides; rest !== 0; rest &= rest - 1) {
      const ride = lowestBit(rest);
      (this.path[depth + 1] as Position).send(this.path[depth] as Position, ride);
      const verdict = this.explore(depth + 1);
      if (verdict === 'solved') this.order.unshift(ride);
      if (verdict !== 'unsolvable') return verdict;
    }
    return 'unsolvable';
  }
}
