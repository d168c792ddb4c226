// Points, and the table of a week, for clubs and leagues alike.
import { mondayOf, parkNumber } from '../site/calendar.ts';
import { compareScores, type Score } from './score.ts';

/** Only a player's best days count, so that a missed day or a time zone decides nothing. */
const COUNTED_DAYS = 5;

/** A player's best ranked result of one day. `day` is the park's number. */
export interface DayResult extends Score {
  readonly day: number;
  /** Their first try cleared the park, whichever try made this result. */
  readonly isFirstTry: boolean;
}

export interface Entrant {
  /** At most one a day. Those of other weeks are ignored. */
  readonly results: readonly DayResult[];
}

/** What settles a place: more points, then fewer bays, then less time, each added up over the days that count. */
export interface Total {
  readonly points: number;
  readonly bays: number;
  readonly ms: number;
}

export interface WeekPlace<Who> extends Total {
  readonly entrant: Who;
  /** Shared only by those whose totals are equal in everything. */
  readonly rank: number;
  /** The days with a result, whether they count or not. */
  readonly daysPlayed: number;
}

/** The numbers of the first and the last park of the week, Monday to Sunday in Korea, that holds a date. */
export function daysOfWeek(date: string): { firstDay: number; lastDay: number } {
  const firstDay = parkNumber(mondayOf(date));
  return { firstDay, lastDay: firstDay + 6 };
}

/** The table of the week that holds `date`, best first. Entrants of one rank keep the order in which they came. */
export function weekTable<Who extends Entrant>(entrants: readonly Who[], date: string): WeekPlace<Who>[] {
  const { firstDay, lastDay } = daysOfWeek(date);
  const inWeek = ({ results }: Entrant) => results.filter(({ day }) => day >= firstDay && day <= lastDay);
  const bestByDay = new Map<number, Score>();
  for (const result of entrants.flatMap(inWeek)) {
    if (compareScores(result, bestByDay.get(result.day) ?? result) <= 0) bestByDay.set(result.day, result);
  }
  const rows = entrants
    .map((entrant) => {
      const days = inWeek(entrant).map((result) => totalOfDay(result, bestByDay.get(result.day) ?? result));
      return { entrant, daysPlayed: days.length, ...sumOf(days.sort(compareTotals).slice(0, COUNTED_DAYS)) };
    })
    .sort(compareTotals);
  return rows.map((row) => ({ ...row, rank: rows.findIndex((each) => compareTotals(each, row) === 0) + 1 }));
}

/** A day gives its stars, one more if the first try cleared, and one more for the table's best, which ties share. */
function totalOfDay(result: DayResult, best: Score): Total {
  const points = result.stars + Number(result.isFirstTry) + Number(compareScores(result, best) === 0);
  return { points, bays: result.peak, ms: result.ms };
}

function sumOf(days: readonly Total[]): Total {
  const sum = (key: keyof Total) => days.reduce((total, day) => total + day[key], 0);
  return { points: sum('points'), bays: sum('bays'), ms: sum('ms') };
}

function compareTotals(a: Total, b: Total): number {
  return b.points - a.points || a.bays - b.bays || a.ms - b.ms;
}
