// Which one thing is most at stake today.
import { addDays, closesAtMs, dateInKorea, mondayOf } from '../../../../engine/site/calendar.ts';
import type { Standings } from '../saves/standings.ts';

/** From this long before the park changes, a streak that it would continue comes before all else. */
const CLOSING_MS = 3 * 3_600_000;

export interface StakeFacts extends Omit<Standings, 'playerId'> {
  readonly nowMs: number;
  readonly isCleared: boolean;
  readonly streak: number;
  /** Clearing today's park would give the player their seat in this week's league. */
  readonly wouldJoinLeague: boolean;
}

export type Stake =
  | { readonly kind: 'closing' | 'keepStreak' | 'startStreak' | 'lastDay' | 'joinLeague' | 'done' }
  | { readonly kind: 'league' | 'yesterday' | 'world'; readonly rank: number; readonly atMs: number }
  | { readonly kind: 'club'; readonly played: number; readonly members: number; readonly atMs: number };

/** To lead a league of one is no news. */
export const unlessAlone = (league: Standings['league']) => (league && league.size > 1 ? league : undefined);

export function stakeOf(facts: StakeFacts): Stake {
  const { nowMs, streak } = facts;
  const today = dateInKorea(nowMs);
  const heardOn = <Part extends { readonly atMs: number }>(date: string, part: Part | undefined) =>
    part && part.atMs <= nowMs && dateInKorea(part.atMs) === date ? part : undefined;
  const seat = unlessAlone(facts.league);
  const [league, club, world] = [
    heardOn(today, seat),
    heardOn(today, facts.club),
    heardOn(today, facts.world),
  ];

  if (facts.isCleared) {
    const isClubWaiting = club && club.played < club.members;
    if (league && (league.isInZone || !isClubWaiting)) return { kind: 'league', ...league };
    if (club) return { kind: 'club', ...club };
    return world ? { kind: 'world', ...world } : { kind: 'done' };
  }

  if (streak > 0 && closesAtMs(today) - nowMs <= CLOSING_MS) return { kind: 'closing' };
  if (league) return { kind: 'league', ...league };
  if (seat && mondayOf(dateInKorea(seat.atMs)) === mondayOf(today)) {
    if (mondayOf(addDays(today, 1)) > today) return { kind: 'lastDay' };
    if (heardOn(addDays(today, -1), seat)) return { kind: 'yesterday', ...seat };
  }
  if (facts.wouldJoinLeague) return { kind: 'joinLeague' };
  return { kind: streak > 0 ? 'keepStreak' : 'startStreak' };
}
