import type { Puzzle } from '../../../../engine/park/level.ts';
import { withDailyResult } from '../../../../engine/park/progress.ts';
import { compareScores, type Score } from '../../../../engine/park/score.ts';
import { zoneOfDay } from '../../../../engine/park/zones.ts';
import { parkNumber } from '../../../../engine/site/calendar.ts';
import { api, requestAsOwner } from '../../../online/api.ts';
import { isDayOver, today } from '../../../online/clock.ts';
import { count } from '../../../online/counts/counts.ts';
import { ownerId } from '../../../online/player.ts';
import { keepDailyRun } from '../coach/daily-runs.ts';
import type { PlayMode } from '../play/mode.ts';
import { progress } from '../saved-progress.ts';
import { savedRuns } from '../saved-runs.ts';
import { countTry, keepTryOfBest, numberOfTry } from '../saves/days.ts';
import { t } from '../strings.ts';
import { submitRun } from './ranked-runs.ts';

/** `daily` is played on the daily clock, for the ranking and the streak. The others are played for stars. */
export type DailyKind = 'daily' | 'archive' | 'challenge';

/**
 * Whether playing a park now counts for its day: it is today's, or a move was made on its day and that run is
 * still under way. A screen that `wasCounting` goes on doing so for its result, and until the day is over.
 */
export function countsForItsDay(date: string, { wasCounting = false } = {}): boolean {
  if (date === today()) return true;
  const saved = savedRuns.value[`daily:${date}`];
  const hasMoves = Boolean(saved?.moves);
  return wasCounting ? hasMoves || !isDayOver(date) : hasMoves && !saved?.outcome;
}

/** The result that stands for a day, from any device. */
function bestOfDay(date: string): Score | undefined {
  return progress.value.streakDates.includes(date) ? progress.value.dailies[date] : undefined;
}

/** Takes in what the player has done today on other devices, so that the park opens on it and not on a new clock. */
export async function fetchBestOfDay(date: string): Promise<void> {
  if (ownerId.peek() === undefined || date !== today()) return;
  const reply = await requestAsOwner(() => api.daily[':date'].ranking.me.$get({ param: { date } }));
  const best = reply.ok && reply.value.best;
  if (!best) return;
  keepTryOfBest(date, best, best.tries);
  progress.update((facts) => withDailyResult(facts, date, best, { begunOnItsDate: true }));
}

export function dailyMode(date: string, puzzle: Puzzle, kind: DailyKind): PlayMode {
  const ranked = kind === 'daily';
  const number = parkNumber(date);
  return {
    key: `${kind}:${date}`,
    title: () => (date === today() ? t().todaysPark : t().park(number)),
    puzzle,
    zone: zoneOfDay(date),
    parent: kind === 'archive' ? '/archive' : '/',
    ranked,
    best: () => (ranked ? bestOfDay(date) : undefined),
    board: date,
    begin: ranked ? () => countTry(date) : undefined,
    record({ score, moves, times }) {
      const best = progress.value.dailies[date];
      const isBest = best === undefined || compareScores(score, best) < 0;
      const tries = ranked ? numberOfTry(date, best !== undefined) : undefined;
      if (tries && best === undefined) count('park:cleared', date);
      if (tries === 1) count('park:first-try', date);
      if (isBest) keepTryOfBest(date, score, tries);
      progress.update((facts) => withDailyResult(facts, date, score, { begunOnItsDate: ranked }));
      // With no boosters here, one star means that help was taken.
      if (ranked && score.stars > 1) {
        submitRun({ date, puzzle, moves, times, score, tries });
        keepDailyRun(date, score, moves);
      }
      return { isNewBest: best !== undefined && isBest, earnedBoosters: false };
    },
  };
}
