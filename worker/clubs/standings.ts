// A club's tables, as one of its members sees them.
import { shownAs } from '../../engine/park/avatar.ts';
import { compareScores } from '../../engine/park/score.ts';
import { weekTable } from '../../engine/park/standings.ts';
import { parkNumber } from '../../engine/site/calendar.ts';
import { seatOf, type Win, weekNumber } from './club.ts';
import { mondayOfWeek, tookPart } from './history.ts';
import type { Member, OpenClub } from './opening.ts';
import type { ClubAnswer, ClubMember, PastWeek, TableRow, WeekRow } from './types.ts';

type Shown = (member: Member) => ClubMember;

export function standingsOf(
  { club, members, formerMembers }: OpenClub,
  wins: readonly Win[],
  viewerId: string,
  date: string,
): Pick<ClubAnswer, 'table' | 'week' | 'pastWeeks'> {
  const isSeen = ({ playerId, barred }: Member) => playerId === viewerId || !barred;
  // Someone who left and came back is shown by their number of today.
  const shown: Shown = ({ playerId, number, ...player }) => ({
    ...shownAs(player),
    you: playerId === viewerId,
    member: seatOf(club, playerId)?.number ?? number,
  });
  const everyone = [...members, ...formerMembers];
  const winnersOf = ([, ...numbers]: Win = []) =>
    everyone.filter(({ number, barred }) => !barred && numbers.includes(number));

  const week = weekNumber(club, date);
  const present = everyone.filter((member) => isSeen(member) && tookPart(member, Math.max(week, 0)));
  const pastWeeks = wins.slice(0, Math.max(week, 0)).flatMap((win, past): PastWeek[] => {
    const winners = winnersOf(win).map((winner) => ({ ...shown(winner), points: win[0] ?? 0 }));
    return winners.length > 0 ? [{ monday: mondayOfWeek(club, past), winners }] : [];
  });
  return {
    table: dayRows(members.filter(isSeen), parkNumber(date), shown),
    week: weekRows(present, date, winnersOf(wins[week]), wins[week]?.[0], shown),
    pastWeeks: pastWeeks.reverse(),
  };
}

/** `members` come in the order of joining, which orders those who have no rank. */
function dayRows(members: readonly Member[], day: number, shown: Shown): TableRow[] {
  const entryOf = ({ results }: Member) => results.filter((entry) => entry.day === day);
  const played = members
    .flatMap((member) => entryOf(member).map((entry) => ({ member, ...entry })))
    .sort((a, b) => compareScores(a, b) || a.arrival - b.arrival);
  const unranked = members.filter((member) => entryOf(member).length === 0);
  return [
    ...played.map(({ member, stars, peak, ms, tries }) => ({
      ...shown(member),
      rank: played.findIndex((other) => compareScores(other, { stars, peak, ms }) === 0) + 1,
      result: { stars, peak, ms, ...(tries !== null && { tries }) },
    })),
    ...unranked.map((member) => ({
      ...shown(member),
      rank: null,
      result: null,
      ...(member.isHelped ? { isHelped: true as const } : {}),
    })),
  ];
}

/**
 * A settled week leads with its winners. The other places are worked out from what is left, and the days' bests of those
 * who have gone could lift someone past the winning points, which nobody passed at the time.
 */
function weekRows(
  members: readonly Member[],
  date: string,
  winners: readonly Member[],
  winningPoints: number | undefined,
  shown: Shown,
): WeekRow[] {
  const places = weekTable(members, date);
  const others = places.filter(({ entrant }) => !winners.includes(entrant));
  return [...places.filter((place) => !others.includes(place)), ...others].map(
    ({ entrant, rank, points, bays, ms }) => ({
      ...shown(entrant),
      ...(winners.includes(entrant)
        ? { rank: 1, points: winningPoints ?? points }
        : {
            rank: winners.length + others.findIndex((other) => other.rank === rank) + 1,
            points: Math.min(points, winningPoints ?? points),
          }),
      bays,
      ms,
    }),
  );
}
