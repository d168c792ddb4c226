// Every way to play a park within a number of bays, and what a player who looks ahead makes of them.
import { lowestBit } from '../../core/bits.ts';
import { KeySet } from '../../core/key-set.ts';
import { Exits } from './exits.ts';
import type { PackedPark } from './packed-park.ts';
import { KEY_WORDS, Position } from './position.ts';

/** What can follow a position. Positions that are reached in several ways share one. */
export interface Outlook {
  /** The most sends that can still be made, or `Infinity` if the park can be cleared. */
  readonly sendsAhead: number;
  /** The fewest bays that clear the park from here, or `Infinity`. */
  readonly fewestBays: number;
  /** The sends that do not end the run in a loss at once. Any slides that they need are taken as found. */
  readonly sends: readonly Send[];
}

interface Send {
  readonly ride: number;
  readonly next: Outlook;
}

const CLEARED: Outlook = { sendsAhead: Infinity, fewestBays: 0, sends: [] };

export function isWinning({ sendsAhead }: Outlook): boolean {
  return sendsAhead === Infinity;
}

/** The outlook from the start, with never more than `bays` rides parked. Parks with one depot may share `exits`. */
export function outlookOf(park: PackedPark, bays: number, exits = new Exits(park.depot)): Outlook {
  const path = [Position.startOf(park), ...park.rides.map(() => new Position(park))];
  const seen = new KeySet(KEY_WORDS);
  const key = new Int32Array(KEY_WORDS);
  const known: (Outlook | undefined)[] = [];

  const explore = (depth: number): Outlook => {
    const position = path[depth] as Position;
    if (position.isCleared) return CLEARED;
    position.writeKey(key);
    const number = seen.numberOf(key);
    if (number < known.length) return known[number] as Outlook;
    known.push(undefined);

    const after = path[depth + 1] as Position;
    const rides = exits.of(position.remains) & position.unlocked;
    const baysTaken = position.parkedCount + 1;
    const sends: Send[] = [];
    let sendsAhead = rides === 0 ? 0 : 1;
    let fewestBays = Infinity;
    // In the last bay, a ride that nobody in the plaza wants ends the run.
    for (let rest = baysTaken < bays ? rides : rides & position.wanted(0); rest !== 0; rest &= rest - 1) {
      const ride = lowestBit(rest);
      after.send(position, ride);
      if (after.parkedCount === bays) continue;
      const next = explore(depth + 1);
      sends.push({ ride, next });
      sendsAhead = Math.max(sendsAhead, next.sendsAhead + 1);
      fewestBays = Math.min(fewestBays, Math.max(baysTaken, next.fewestBays));
    }
    known[number] = { sendsAhead, fewestBays, sends };
    return known[number];
  };
  return explore(0);
}

/** The sends that seem safe to a player who looks one or more sends ahead. */
export function sendsThatSeemSafe({ sends }: Outlook, looksAhead: number): Send[] {
  return sends.filter(({ next }) => next.sendsAhead >= looksAhead);
}

/** The exact chance, from 0 to 1, that a player clears the park by picking at random among the sends that seem safe. */
export function chanceOf(start: Outlook, looksAhead: number): number {
  const known = new Map([[CLEARED, 1]]);
  const from = (outlook: Outlook): number => {
    if (!isWinning(outlook)) return 0;
    let chance = known.get(outlook);
    if (chance === undefined) {
      const sends = sendsThatSeemSafe(outlook, looksAhead);
      chance = sends.reduce((sum, { next }) => sum + from(next), 0) / sends.length;
      known.set(outlook, chance);
    }
    return chance;
  };
  return from(start);
}
