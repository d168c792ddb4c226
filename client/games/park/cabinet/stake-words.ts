import { closesAtMs, mondayOf } from '../../../../engine/site/calendar.ts';
import { nowMs, today } from '../../../online/clock.ts';
import { playerId, playerWithoutClubs } from '../../../online/player.ts';
import { park as names } from '../../../texts/first.ts';
import { menus } from '../../../texts/park.ts';
import { stake as t } from '../../../texts/social.ts';
import { formatLocalTime } from '../../../ui/format.ts';
import { hasTakenHelp } from '../saves/days.ts';
import { progress } from '../saves/progress.ts';
import { type Standings, savedStandings } from '../saves/standings.ts';
import { streakOn } from '../saves/streak.ts';
import { ownTier } from '../social/league/own-tier.ts';
import { type Stake, stakeOf } from './stake.ts';

/** An older standing is given with its time. */
const FRESH_MS = 30 * 60_000;

/** Less what has ended since: another player's, or that of a league or of clubs that the player has left. */
export function ownStandings(): Standings {
  const { playerId: owner, league, club, world } = savedStandings.value;
  if (owner === undefined || owner !== playerId.value) return {};
  return {
    league: ownTier()?.takesPart === false ? undefined : league,
    club: playerWithoutClubs.value === owner ? undefined : club,
    world,
  };
}

export function todaysStake(): Stake {
  const { dailies, streakDates } = progress.value;
  const hasPlayedThisWeek = streakDates.some((date) => date >= mondayOf(today()));
  return stakeOf({
    ...ownStandings(),
    nowMs: nowMs(),
    isCleared: today() in dailies,
    streak: streakOn(),
    wouldJoinLeague: ownTier()?.takesPart === true && !hasPlayedThisWeek && !hasTakenHelp(today()),
  });
}

export const closingTime = (): string => formatLocalTime(closesAtMs(today()), names().midnight);

export function describeStake(stake: Stake): string {
  const streak = streakOn();
  const dated = (words: string, atMs: number): string =>
    nowMs() - atMs < FRESH_MS ? words : t().asOf(words, formatLocalTime(atMs));
  switch (stake.kind) {
    case 'league':
    case 'world':
      return dated(t()[stake.kind](stake.rank), stake.atMs);
    case 'club':
      return dated(t().club(stake.played, stake.members), stake.atMs);
    case 'yesterday':
      return t().yesterday(stake.rank);
    case 'closing':
      return t().closing(streak, closingTime());
    case 'keepStreak':
      return t().keepStreak(streak);
    case 'done':
      return `${streak > 0 ? `${names().streak(streak)} · ` : ''}${menus().newParkAt(closingTime())}`;
    default:
      return t()[stake.kind];
  }
}
