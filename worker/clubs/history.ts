// Who won a club's weeks. A week is between those who were members when it ended, so its winner is the same whenever it is
// worked out. The Worker and the operator's commands both settle weeks by these functions.
import { type Placeholder, type SQL, sql } from 'drizzle-orm';
import { daysOfWeek, weekTable } from '../../engine/park/standings.ts';
import { acceptsUntilMs, addDays, dateInKorea, mondayOf } from '../../engine/site/calendar.ts';
import { clubs } from '../db/schema.ts';
import { RANDOM_LENGTHS, shardOf, suffixOf } from '../db/shard-names.ts';
import { type DayEntry, dayEntriesOf, parseDayEntries } from '../ranking/day-results.ts';
import { allSeats, type Seat, type StoredClub, type Win, weekNumber, withWins } from './club.ts';

/** A club that is far behind catches up in steps, each within the free plan's CPU limit. */
const WEEKS_A_STEP = 13;

export type Wanted = readonly [playerId: string, firstDay: number, lastDay: number];

/** Runs `entriesWanted` in a shard. Answers its one column, or nothing if the shard is down. */
export type ReadEntries = (shard: number, wanted: Wanted[]) => Promise<string[] | undefined>;

export const entriesWanted = (json: string | Placeholder): SQL => sql`
  select ${dayEntriesOf(sql`(value ->> 0)`, sql`(value ->> 1)`, sql`(value ->> 2)`)} as entries
  from json_each(${json}) as wanted order by wanted.rowid`;

/** Asks each shard once, and for nothing twice. What a shard that is down holds is then `undefined`. */
export async function gatherEntries(wanted: readonly Wanted[], read: ReadEntries) {
  const byShard = new Map<number, Wanted[]>();
  for (const each of new Map(wanted.map((one) => [`${one}`, one])).values()) {
    const shard = shardOf('playerId', each[0]);
    byShard.set(shard, [...(byShard.get(shard) ?? []), each]);
  }
  const found = new Map<string, DayEntry[]>();
  await Promise.all(
    [...byShard].map(async ([shard, own]) => {
      for (const [at, json] of (await read(shard, own))?.entries() ?? [])
        found.set(`${own[at]}`, parseDayEntries(json));
    }),
  );
  return (each: Wanted) => found.get(`${each}`);
}

/** The earliest date that still takes scores. The weeks before its own can be settled. */
export function firstOpenDate(nowMs: number): string {
  const yesterday = addDays(dateInKorea(nowMs), -1);
  return nowMs < acceptsUntilMs(yesterday) ? yesterday : dateInKorea(nowMs);
}

export const mondayOfWeek = (club: StoredClub, week: number): string =>
  addDays(mondayOf(club.foundedOn), 7 * week);

export function tookPart({ joinedWeek = 0, leftWeek = Infinity }: Seat, week: number): boolean {
  return joinedWeek <= week && week < leftWeek;
}

/** Whether a week before the one that holds `date` has yet to be settled. */
export function isBehind(club: StoredClub, date: string): boolean {
  return club.seats.length > 0 && (club.wins?.length ?? 0) < weekNumber(club, date);
}

export const isHomedIn = (shard: number): SQL =>
  sql`substr(${clubs.id}, ${sql.raw(`${RANDOM_LENGTHS.clubId + 1}`)}) = ${suffixOf(shard)}`;

export const hasEnded: SQL = sql`json_array_length(${clubs.club}, '$.seats') = 0`;

/** The Monday of a club's first unsettled week. Entries from then on must not be deleted. */
export const unsettledFrom: SQL = sql`date(${clubs.club} ->> 'foundedOn', '-6 days', 'weekday 1',
  (7 * coalesce(json_array_length(${clubs.club}, '$.wins'), 0)) || ' days')`;

/** `isBehind`, for the clubs whose home is a shard. */
export const isBehindIn = (shard: number, date: string): SQL =>
  sql`(${isHomedIn(shard)} and not ${hasEnded} and ${unsettledFrom} < ${mondayOf(date)})`;

/** The clubs that are behind `date`, each a step further on. One with a member whose shard is down is left out. */
export async function judgeWeeks(
  some: readonly StoredClub[],
  date: string,
  read: ReadEntries,
): Promise<StoredClub[]> {
  const steps = some.filter((club) => isBehind(club, date)).map((club) => nextStep(club, date));
  const entriesOf = await gatherEntries(
    steps.flatMap(({ seats }) => seats.map(({ wanted }) => wanted)),
    read,
  );
  return steps.flatMap(({ club, weeks, seats }) => {
    if (!seats.every(({ wanted }) => entriesOf(wanted))) return [];
    const entrants = seats.map((seat) => ({ ...seat, results: entriesOf(seat.wanted) ?? [] }));
    const wins = weeks.map((week): Win => {
      const present = entrants.filter((seat) => tookPart(seat, week));
      const top = weekTable(present, mondayOfWeek(club, week)).filter(({ rank }) => rank === 1);
      return top[0]?.points ? [top[0].points, ...top.map(({ entrant }) => entrant.number)] : [];
    });
    return [withWins(club, [...(club.wins ?? []), ...wins])];
  });
}

function nextStep(club: StoredClub, date: string) {
  const first = club.wins?.length ?? 0;
  const length = Math.min(weekNumber(club, date) - first, WEEKS_A_STEP);
  const weeks = Array.from({ length }, (_, at) => first + at);
  const { firstDay } = daysOfWeek(mondayOfWeek(club, first));
  const seats = allSeats(club)
    .filter((seat) => weeks.some((week) => tookPart(seat, week)))
    .map((seat) => ({ ...seat, wanted: [seat.playerId, firstDay, firstDay + 7 * length - 1] as const }));
  return { club, weeks, seats };
}
