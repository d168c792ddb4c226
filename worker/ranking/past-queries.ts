// Reading the days that upkeep has folded. Such a day has no counters, and `entries` holds only the top of its lists.
import { type Placeholder, type SQL, sql } from 'drizzle-orm';
import { IS_FOLDED_AWAY, pastEntries } from '../db/past-entries.ts';
import { foldedDays, pastScores } from '../db/schema.ts';
import { BIN_SHIFT } from './packed-score.ts';

/** Days are folded 32 at a time, which the tables call a month. */
export const MONTH_SHIFT = sql.raw('5');
/** No day this recent is folded, so a new score never has to look at the past. */
export const UNFOLDED_DAYS = 15;

/** A score's distance from its bin's first takes three characters. Each has its own range, so a search cannot match across two scores. */
const DIGITS = [
  { shift: 10, zero: 40 },
  { shift: 5, zero: 56 },
  { shift: 0, zero: 88 },
] as const;

export const SCORE_AS_TEXT = sql.raw(
  `char(${DIGITS.map(({ shift, zero }) => `${zero} + (((score % ${2 ** BIN_SHIFT}) >> ${shift}) & 31)`)})`,
);

export function scoresOfBin(bin: number, text: string): number[] {
  return Array.from({ length: text.length / DIGITS.length }, (_, at) =>
    DIGITS.reduce(
      (score, { shift, zero }, digit) =>
        score + ((text.charCodeAt(at * DIGITS.length + digit) - zero) << shift),
      bin * 2 ** BIN_SHIFT,
    ),
  );
}

export type Day = SQL | Placeholder | number;

/** Whether a day or any later one is folded. Asked first, it spares a read of recent days any look at the past. */
export const reachesPast = (day: Day): SQL => sql`${day} <= (select max(day) from ${foldedDays})`;

/** What follows `from`, for a player's entries of some days that only the view `past_entries` still has. */
export function foldedAwayOf(player: SQL, firstDay: Day, lastDay: Day): SQL {
  return sql`${pastEntries} where past_entries.player_id = ${player}
    and month between (${firstDay}) >> ${MONTH_SHIFT} and (${lastDay}) >> ${MONTH_SHIFT}
    and past_entries.day between ${firstDay} and ${lastDay} and ${IS_FOLDED_AWAY}`;
}

const DAY = sql.placeholder('day');
const BIN = sql.raw(`(own.score >> ${BIN_SHIFT})`);

/** A JSON list with a `Counter` for each part of each bin. */
export const PAST_BINS = sql`select json_group_array(json_array(bin, length(scores) / 3)) from ${pastScores} where day = ${DAY} and scores != ''`;

export const PAST_SCORES = sql`
  select bin, scores from ${pastScores}
  where day = ${DAY} and bin between ${sql.placeholder('first')} and ${sql.placeholder('last')}`;

export interface PastStanding {
  readonly score: number | null;
  readonly tries: number | null;
  readonly total: number;
  readonly inBetterBins: number;
  readonly ownBin: string | null;
}

/** It has no row unless the day is folded. */
export const PAST_STANDING = sql`
  select own.score, own.tries, total(length(scores)) / 3 as total,
    total(length(scores)) filter (where bin < ${BIN}) / 3 as inBetterBins,
    group_concat(scores, '') filter (where bin = ${BIN}) as ownBin
  from (
    select max(score) as score, tries from ${pastEntries}
    where player_id = ${sql.placeholder('playerId')} and month = ${DAY} >> ${MONTH_SHIFT} and day = ${DAY}) as own
  cross join ${pastScores} as bins where bins.day = ${DAY} group by bins.day`;

export function placeInPast({ score, tries, total, inBetterBins, ownBin }: PastStanding) {
  const own = score ?? 0;
  const inBin = scoresOfBin(Math.floor(own / 2 ** BIN_SHIFT), ownBin ?? '');
  return { score, tries, total, better: inBetterBins + inBin.filter((each) => each < own).length };
}
