import { parkNumber } from '../../engine/park/calendar.ts';
import type { Puzzle } from '../../engine/park/level.ts';
import { withDailyResult } from '../../engine/park/progress.ts';
import { compareScores } from '../../engine/park/score.ts';
import { zoneOfDay } from '../../engine/park/zones.ts';
import { today } from '../online/daily.ts';
import { submitRun } from '../online/outbox.ts';
import { keepDailyRun } from './coach/daily-runs.ts';
import { visitorLessons } from './lessons/lessons.ts';
import type { PlayMode } from './play/mode.ts';
import { namesResult } from './result-address.ts';
import { progress } from './saved-progress.ts';
import { savedRuns } from './saved-runs.ts';
import { names } from './strings.ts';

/**
 * A park is played on its daily clock, for the ranking and the streak, if it was begun on its date: it is today's,
 * or a run saved on its day is still to be finished or shown. Otherwise it is a park from the archive.
 */
export function dailyMode(date: string, puzzle: Puzzle, unrankedKind: 'archive' | 'challenge'): PlayMode {
  const saved = savedRuns.value[`daily:${date}`];
  const isOpen = saved && (!saved.outcome || namesResult(location.hash));
  const ranked = date === today() || Boolean(isOpen);
  const number = parkNumber(date);
  return {
    key: `${ranked ? 'daily' : unrankedKind}:${date}`,
    title: () => (date === today() ? names().todaysPark : names().park(number)),
    puzzle,
    zone: zoneOfDay(date),
    parent: ranked || unrankedKind === 'challenge' ? '/' : '/archive',
    lessons: visitorLessons(puzzle),
    ranked,
    board: date,
    record({ score, moves, times }) {
      const best = progress.value.dailies[date];
      progress.update((facts) => withDailyResult(facts, date, score, { begunOnItsDate: ranked }));
      if (ranked) {
        submitRun({ date, puzzle, moves, times, score });
        keepDailyRun(date, score, moves);
      }
      return { isNewBest: best !== undefined && compareScores(score, best) < 0, earnedBoosters: false };
    },
  };
}
