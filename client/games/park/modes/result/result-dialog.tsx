import { useEffect } from 'preact/hooks';
import { challengeOf } from '../../../../../engine/park/challenge.ts';
import { tryOf } from '../../../../../engine/park/day-record.ts';
import { compareScores, type Score } from '../../../../../engine/park/score.ts';
import { bayTrace } from '../../../../../engine/park/trace.ts';
import { LEVEL_COUNT } from '../../../../../engine/park/zones.ts';
import { KeepProgress } from '../../../../online/account/keep-progress.tsx';
import { today } from '../../../../online/clock.ts';
import { ResultPanel } from '../../../../play/result-panel.tsx';
import { crown, result as t, versus } from '../../../../texts/park.ts';
import { formatTime } from '../../../../ui/format.ts';
import { navigate } from '../../../../ui/navigation.ts';
import { ShareButton } from '../../../../ui/share-button.tsx';
import type { PlayController } from '../../board/play/controller.ts';
import type { ParkResult, Run } from '../../board/play/run.ts';
import { dailyRuns } from '../../saves/daily-runs.ts';
import { recordOf } from '../../saves/days.ts';
import { streakOn } from '../../saves/streak.ts';
import { countClears, hasReached, reach } from '../../saves/totals.ts';
import type { Mode } from '../mode.ts';
import { ReviewButton } from '../review/review-button.tsx';
import { CrownedCrest, CrownLeft, isCrowned } from './crown-marks.tsx';
import { Figures, Rewards, storedBest } from './figures.tsx';
import { type Story, shareMessage } from './share-message.ts';
import { ParkSideBySide } from './side-by-side.tsx';
import { AfterToday, nextAfter } from './what-next.tsx';
import './result.css';

interface ResultDialogProps {
  readonly mode: Mode;
  readonly controller: PlayController;
  readonly result: ParkResult;
}

export function ResultDialog({ mode, controller: { run, sitting }, result }: ResultDialogProps) {
  const { board, rival, nextLevel } = mode;
  const best = mode.best?.() ?? run.score;
  const score = result === 'best' ? best : run.score;
  const outcome = result === 'best' ? undefined : result.outcome;
  const own = board === undefined ? undefined : challengeOf(board, best);
  const isTodays = mode.ranked === true && board === today();
  // Today's result keeps its buttons to one row, so that they do not cover the ranking.
  const next = isTodays || mode.trial ? undefined : nextAfter(mode);
  // A retry of the daily park may be waiting behind its best result.
  const saved = run.slot.value;
  const isRetryUnderWay = Boolean(mode.ranked && saved?.moves && !saved.outcome);
  // The first clear of the last level goes straight to the finale, and Back from there shows this panel.
  if (nextLevel !== undefined && nextLevel > LEVEL_COUNT && !hasReached('parade')) return <ToParade />;
  const story = { ...storyOf(mode, run, best), isCrowned: isCrowned(mode, best) };
  const headline = rival ? best : score;
  const wearsCrown = isCrowned(mode, headline);
  // Only a clear that nothing could better in bays is called perfect.
  const fallsShort = headline.stars === 3 && !wearsCrown && !mode.trial;
  const share = own && (
    <ShareButton
      class="grow"
      tone="gold"
      icon="flag"
      primary={!next && !mode.actions}
      message={shareMessage(own.board, best, story)}
    >
      {rival ? versus().sendBack : versus().challenge}
    </ShareButton>
  );
  return (
    <ResultPanel
      stars={headline.stars}
      title={fallsShort ? crown().titleWithout : undefined}
      crest={wearsCrown ? <CrownedCrest /> : undefined}
      board={mode.title()}
      isNewBest={outcome?.isNewBest}
      cover={!run.outcome.value}
      below={
        <>
          <KeepProgress clears={countClears()} streak={streakOn()} quiet={typeof board === 'string'} />
          {mode.below?.(best)}
          {isTodays && <AfterToday mode={mode} best={best} />}
        </>
      }
      beforeNext={run.outcome.value && <ReviewButton mode={mode} moves={run.moves} />}
      next={next?.href}
      nextLabel={next?.label}
      actions={mode.actions?.()}
      share={share}
      isRetryUnderWay={isRetryUnderWay}
      onRetry={isRetryUnderWay ? sitting.resume : sitting.restart}
      exit={nextLevel === undefined ? { to: 'home', href: '/' } : { to: 'map', href: '/map' }}
    >
      {own && rival ? (
        <ParkSideBySide own={own} rival={rival} puzzle={mode.puzzle} />
      ) : (
        <Figures mode={mode} score={score} />
      )}
      {fallsShort && !isCrowned(mode, storedBest(mode)) && <CrownLeft minBays={mode.puzzle.minBays} />}
      {compareScores(best, score) < 0 && (
        <p class="soft">{t().bestStands(best.stars, formatTime(best.ms))}</p>
      )}
      <Rewards
        mode={mode}
        outcome={outcome}
        tries={rival || compareScores(best, score) === 0 ? story.tries : undefined}
      />
    </ResultPanel>
  );
}

function ToParade() {
  // After the play screen's own effects, which put the result in the history entry.
  useEffect(() => {
    // Noted here too, so that Back still reaches the panel if the parade cannot be fetched.
    reach('parade');
    navigate('/parade');
  }, []);
  return null;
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
