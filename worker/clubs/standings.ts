// A club's table and points, worked out from its members' entries.
import { addDays, mondayOf, parkNumber } from '../../engine/site/calendar.ts';
import { rankedScore } from '../ranking/merge.ts';
import { unpackScore } from '../ranking/packed-score.ts';
import type { ClubAnswer, PastWeek, TableRow, WeekRow } from './types.ts';

export const PAST_WEEKS = 4;

export type Entry = readonly [day: number, score: number, arrival: number, tries: number | null];

export interface Member {
  readonly name: string;
  readonly you: boolean;
  readonly member: number;
  readonly entries: readonly Entry[];
}

/** `members` come in the order of joining, which settles what is otherwise equal. */
export function standingsOf(
  members: readonly Member[],
  date: string,
  foundedOn: string,
): Pick<ClubAnswer, 'table' | 'week' | 'pastWeeks'> {
  const monday = mondayOf(date);
  const pastWeeks = Array.from({ length: PAST_WEEKS }, (_, ago) => addDays(monday, -7 * (ago + 1)))
    .filter((past) => past >= mondayOf(foundedOn))
    .flatMap((past): PastWeek[] => {
      const rows = weekOf(members, past);
      const winners = rows.filter(({ points }) => points > 0 && points === rows[0]?.points);
      return winners.length > 0 ? [{ monday: past, winners }] : [];
    });
  return { table: tableOf(members, parkNumber(date)), week: weekOf(members, monday), pastWeeks };
}

function tableOf(members: readonly Member[], day: number): TableRow[] {
  const rows = members.map(({ entries, ...who }) => ({ who, entry: entries.find(([each]) => each === day) }));
  const played = rows
    .flatMap(({ who, entry }) =>
      entry ? [{ who, score: entry[1], arrival: entry[2], tries: entry[3] }] : [],
    )
    .sort((a, b) => a.score - b.score || a.arrival - b.arrival);
  return [
    ...played.map(({ who, score, tries }) => ({
      ...who,
      rank: played.findIndex((row) => row.score === score) + 1,
      result: rankedScore(score, tries),
    })),
    ...rows.filter(({ entry }) => !entry).map(({ who }) => ({ ...who, rank: null, result: null })),
  ];
}

/** A day gives its stars, one more for a first try, and one more for the club's best, which ties share. */
function weekOf(members: readonly Member[], monday: string): WeekRow[] {
  const first = parkNumber(monday);
  const inWeek = ({ entries }: Member) => entries.filter(([day]) => day >= first && day < first + 7);
  const bests = new Map<number, number>();
  for (const [day, score] of members.flatMap(inWeek))
    bests.set(day, Math.min(score, bests.get(day) ?? score));
  const pointsOf = ([day, score, , tries]: Entry) =>
    unpackScore(score).stars + Number(tries === 1) + Number(score === bests.get(day));
  return members
    .map((each) => ({
      name: each.name,
      you: each.you,
      member: each.member,
      points: inWeek(each).reduce((sum, entry) => sum + pointsOf(entry), 0),
    }))
    .sort((a, b) => b.points - a.points);
}
