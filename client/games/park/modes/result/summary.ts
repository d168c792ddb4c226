// All that a result says, whichever panel shows it.
import { challengeOf } from '../../../../../engine/park/challenge.ts';
import { tryOf } from '../../../../../engine/park/day-record.ts';
import { compareScores, type Score } from '../../../../../engine/park/score.ts';
import { bayTrace } from '../../../../../engine/park/trace.ts';
import { play } from '../../../../texts/first.ts';
import { crown } from '../../../../texts/park.ts';
import type { PlayController } from '../../board/play/controller.ts';
import type { ParkResult, Run } from '../../board/play/run.ts';
import { dailyRuns } from '../../saves/daily-runs.ts';
import { recordOf } from '../../saves/days.ts';
import { streakOn } from '../../saves/streak.ts';
import type { Mode } from '../mode.ts';
import { isCrowned } from './crown-marks.tsx';
import { storedBest } from './figures.tsx';
import { type Story, shareMessage } from './share-message.ts';

export type Summary = ReturnType<typeof summarize>;

export function summarize(mode: Mode, { run, sitting }: PlayController, result: ParkResult) {
  const { board, rival } = mode;
  const best = mode.best?.() ?? run.score;
  const score = result === 'best' ? best : run.score;
  const own = board === undefined ? undefined : challengeOf(board, best);
  const story = { ...storyOf(mode, run, best), isCrowned: isCrowned(mode, best) };
  const headline = rival ? best : score;
  const wearsCrown = isCrowned(mode, headline);
  // Only a clear that nothing could better in bays is called perfect.
  const fallsShort = headline.stars === 3 && !wearsCrown && !mode.trial;
  // A retry of the daily park may be waiting behind its best result.
  const saved = run.slot.value;
  const isUnderWay = Boolean(mode.ranked && saved?.moves && !saved.outcome);
  return {
    mode,
    run,
    score,
    best,
    own,
    headline,
    wearsCrown,
    outcome: result === 'best' ? undefined : result.outcome,
    title: fallsShort ? crown().titleWithout : (play().starTitles[headline.stars - 1] ?? ''),
    isCrownLeft: fallsShort && !isCrowned(mode, storedBest(mode)),
    tries: compareScores(best, headline) === 0 ? story.tries : undefined,
    message: own && shareMessage(own.board, best, story),
    retry: { isUnderWay, start: isUnderWay ? sitting.resume : sitting.restart },
  };
}

/** The best run's moves are known if it is on the board, or was ranked from this device. */
function storyOf(mode: Mode, run: Run, best: Score): Story {
  const { board: date, puzzle, ranked } = mode;
  if (typeof date !== 'string') return {};
  const isOnBoard = run.outcome.value && compareScores(run.score, best) === 0;
  const kept = dailyRuns.value.find((each) => each.date === date && compareScores(each, best) === 0);
  const trace = bayTrace(puzzle, isOnBoard ? run.moves.join(' ') : (kept?.moves ?? ''));
  if (!ranked) return { trace };
  return { trace, tries: tryOf(recordOf(date), best), streak: streakOn(date) };
}
