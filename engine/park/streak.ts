// The streak. The park changes at one moment for the whole world, so someone who plays every day, but at varying hours, can
// miss a park. Cleared parks therefore join a streak by their own dates, or by the days of the player's calendar on which
// the game was opened while they were today's.
import * as z from 'zod/mini';
import { dateInKorea, daysBetween, parkNumber } from '../site/calendar.ts';

const MINUTE_MS = 60_000;
const KOREA_OFFSET_MINUTES = 540;
/** A clock that jumps forward this far, as on a flight from America to Asia, can take a whole day with it. */
const LOST_DAY_HOURS = 12;
/** Two local days apart, with each at most a day from its park's date. */
const WIDEST_JOIN = 4;

const dayShift = z.int().check(z.minimum(-1), z.maximum(1));
const utcOffset = z.int().check(z.minimum(-12), z.maximum(14));

/** The first and last local day of the visits to a park, as days after its date, and their least and greatest UTC offset in hours. */
export const visitSchema = z.tuple([dayShift, dayShift, utcOffset, utcOffset]);
export type Visit = z.infer<typeof visitSchema>;

export interface StreakFacts {
  /** The dates whose park was begun on its date and cleared. */
  readonly streakDates: readonly string[];
  /** By park date. Parks that were cleared before visits were kept have none. */
  readonly visits: Readonly<Record<string, Visit>>;
}

/** A visit to the park that is open at a moment, from a place `offsetMinutes` ahead of UTC. */
export function visitAt(epochMs: number, offsetMinutes: number): Visit {
  const minutes = Math.min(Math.max(offsetMinutes, -12 * 60), 14 * 60);
  const localDate = dateInKorea(epochMs + (minutes - KOREA_OFFSET_MINUTES) * MINUTE_MS);
  const shift = daysBetween(dateInKorea(epochMs), localDate);
  // `| 0` also turns -0 into the 0 that JSON gives back.
  const hours = Math.round(minutes / 60) | 0;
  return [shift, shift, hours, hours];
}

export function mergeVisits(a: Visit, b: Visit = a): Visit {
  return [Math.min(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.max(a[3], b[3])];
}

/** A streak stands for as long as clearing today's park, on the visit `now`, would continue it. */
export function streakOf(facts: StreakFacts, today: string, now?: Visit): number {
  const visits = now ? { ...facts.visits, [today]: mergeVisits(now, facts.visits[today]) } : facts.visits;
  const run = runsOf({ streakDates: [...facts.streakDates, today], visits }, today).at(-1) ?? [];
  return lengthOf(facts.streakDates.includes(today) ? run : run.slice(0, -1));
}

/** Dates after `today` come from a clock that was wrong, and do not count. */
export function bestStreakOf(facts: StreakFacts, today: string): number {
  return Math.max(0, ...runsOf(facts, today).map(lengthOf));
}

interface Cleared {
  readonly park: number;
  readonly visit: Visit | undefined;
}

function runsOf({ streakDates, visits }: StreakFacts, today: string): Cleared[][] {
  const cleared = [...new Set(streakDates)]
    .filter((date) => date <= today)
    .sort()
    .map((date) => ({ park: parkNumber(date), visit: visits[date] }));
  const runs: Cleared[][] = [];
  let reach = -Infinity;
  for (const [at, each] of cleared.entries()) {
    if (each.park > reach) runs.push([]);
    runs.at(-1)?.push(each);
    const joined = cleared.slice(at + 1, at + 1 + WIDEST_JOIN).filter((later) => joins(each, later));
    reach = Math.max(reach, each.park + 1, ...joined.map(({ park }) => park));
  }
  return runs;
}

function joins(earlier: Cleared, later: Cleared): boolean {
  if (!earlier.visit || !later.visit) return false;
  const [[, lastDay, west], [firstDay, , , east]] = [earlier.visit, later.visit];
  return later.park + firstDay - (earlier.park + lastDay) <= (east - west >= LOST_DAY_HOURS ? 2 : 1);
}

/** The player's own days, or the parks if those are more. */
function lengthOf(run: readonly Cleared[]): number {
  const days = run.flatMap(({ park, visit }) =>
    [-1, 0, 1].flatMap((shift) => (visit && visit[0] <= shift && shift <= visit[1] ? [park + shift] : [])),
  );
  // A park from before visits were kept stands for a day of its own.
  return Math.max(run.length, new Set(days).size + run.filter(({ visit }) => !visit).length);
}
