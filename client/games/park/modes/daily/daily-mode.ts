import { isBegun } from '../../../../../engine/park/day-record.ts';
import type { Puzzle } from '../../../../../engine/park/level.ts';
import { withDailyResult } from '../../../../../engine/park/progress.ts';
import { compareScores } from '../../../../../engine/park/score.ts';
import { zoneOfDay } from '../../../../../engine/park/zones.ts';
import { parkNumber } from '../../../../../engine/site/calendar.ts';
import { isDayOver, today } from '../../../../online/clock.ts';
import { count } from '../../../../online/counts/counts.ts';
import { catchUp, sendNow } from '../../../../online/start-up.ts';
import { park as t } from '../../../../texts/first.ts';
import { keepDailyRun } from '../../saves/daily-runs.ts';
import { bestOfDay, countTry, hasTakenHelp, keepTryOfBest, numberOfTry, recordOf } from '../../saves/days.ts';
import { progress } from '../../saves/progress.ts';
import { submitRun } from '../../saves/ranked-runs.ts';
import { savedRuns } from '../../saves/runs.ts';
import { noteVisit } from '../../saves/streak.ts';
import type { Mode } from '../mode.ts';

/** `daily` is played on the daily clock, for the ranking and the streak. The others are played for stars. */
export type DailyKind = 'daily' | 'archive' | 'challenge';

/** A shorter pause is no time to pick up another device, and costs no request. */
const AWAY_MS = 5000;

/**
 * Whether playing a park now counts for its day. Today's does. So does one that was begun on its day, on any device,
 * however often it is restarted: until its ranking closes, and after that until it is cleared. A screen that
 * `wasCounting` goes on doing so for its result, and until the ranking closes.
 */
export function countsForItsDay(date: string, { wasCounting = false } = {}): boolean {
  if (date === today()) return true;
  const saved = savedRuns.value[`daily:${date}`];
  const wasBegun = isBegun(recordOf(date)) || Boolean(saved?.moves);
  if (!isDayOver(date)) return wasBegun || wasCounting;
  return (wasBegun && !bestOfDay(date)) || (Boolean(saved?.moves) && (wasCounting || !saved?.outcome));
}

/** Sends the day's record when the player turns away from the board, and fetches it when they come back. */
function syncWhenAway(): (isRunning: boolean) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let leftAtMs = Infinity;
  return (isRunning) => {
    clearTimeout(timer);
    if (!isRunning) timer = setTimeout(sendNow, AWAY_MS);
    else if (Date.now() - leftAtMs >= AWAY_MS) void catchUp(AWAY_MS);
    leftAtMs = isRunning ? Infinity : Date.now();
  };
}

export function dailyMode(date: string, puzzle: Puzzle, kind: DailyKind): Mode {
  const ranked = kind === 'daily';
  const number = parkNumber(date);
  return {
    key: `${kind}:${date}`,
    title: () => (date === today() ? t().todaysPark : t().park(number)),
    puzzle,
    zone: zoneOfDay(date),
    parent: kind === 'archive' ? '/archive' : '/',
    ranked,
    board: date,
    ...(ranked && {
      best: () => bestOfDay(date),
      clockMs: () => Math.max(recordOf(date).clockMs ?? 0, bestOfDay(date)?.ms ?? 0),
      isHelped: () => hasTakenHelp(date),
      begin() {
        countTry(date);
        noteVisit();
      },
      setRunning: syncWhenAway(),
    }),
    record({ score, moves, times }) {
      const best = progress.value.dailies[date];
      const isBest = best === undefined || compareScores(score, best) < 0;
      const tries = ranked ? numberOfTry(date, best !== undefined) : undefined;
      if (tries && best === undefined) count('park:cleared', date);
      if (tries === 1) count('park:first-try', date);
      if (isBest && tries) keepTryOfBest(date, score, tries);
      progress.update((facts) => withDailyResult(facts, date, score, { begunOnItsDate: ranked }));
      // With no boosters here, one star means that help was taken.
      if (ranked && score.stars > 1) {
        submitRun({ date, puzzle, moves, times, score, tries });
        keepDailyRun(date, score, moves);
      } else if (ranked) void sendNow();
      return { isNewBest: best !== undefined && isBest, earnedBoosters: false };
    },
  };
}
