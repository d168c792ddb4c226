import { useEffect } from 'preact/hooks';
import { LEVEL_COUNT } from '../../../../../engine/park/zones.ts';
import { KeepProgress } from '../../../../online/account/keep-progress.tsx';
import { ResultPanel } from '../../../../play/result-panel.tsx';
import { versus } from '../../../../texts/park.ts';
import { navigate } from '../../../../ui/navigation.ts';
import { ShareButton } from '../../../../ui/share-button.tsx';
import type { PlayController } from '../../board/play/controller.ts';
import type { ParkResult } from '../../board/play/run.ts';
import { streakOn } from '../../saves/streak.ts';
import { countClears, hasReached, reach } from '../../saves/totals.ts';
import type { Mode } from '../mode.ts';
import { ReviewButton } from '../review/review-button.tsx';
import { CrownedCrest, CrownLeft } from './crown-marks.tsx';
import { DailyCard } from './daily-card.tsx';
import { Figures, MissingStars, Rewards } from './figures.tsx';
import { ParkSideBySide } from './side-by-side.tsx';
import { type Summary, summarize } from './summary.ts';
import { nextAfter } from './what-next.ts';
import './result.css';

interface ResultDialogProps {
  readonly mode: Mode;
  readonly controller: PlayController;
  readonly result: ParkResult;
}

export function ResultDialog({ mode, controller, result }: ResultDialogProps) {
  // The first clear of the last level goes straight to the finale, and Back from there shows this panel.
  if ((mode.nextLevel ?? 0) > LEVEL_COUNT && !hasReached('parade')) return <ToParade />;
  const summary = summarize(mode, controller, result);
  if (!mode.places) return <BoardResult summary={summary} />;
  return <DailyCard summary={summary}>{mode.places(summary.best)}</DailyCard>;
}

/** The result of any board but a daily park. */
function BoardResult({ summary }: { readonly summary: Summary }) {
  const { mode, run, score, own, outcome, message } = summary;
  const next = mode.trial ? undefined : nextAfter(mode);
  const share = message && (
    <ShareButton class="grow" tone="gold" icon="flag" primary={!next && !mode.actions} message={message}>
      {mode.rival ? versus().sendBack : versus().challenge}
    </ShareButton>
  );
  return (
    <ResultPanel
      stars={score.stars}
      title={summary.title}
      crest={summary.wearsCrown ? <CrownedCrest /> : undefined}
      board={mode.title()}
      isNewBest={outcome?.isNewBest}
      cover={!run.outcome.value}
      below={<KeepProgress clears={countClears()} streak={streakOn()} />}
      beforeNext={run.outcome.value && <ReviewButton mode={mode} moves={run.moves} />}
      next={next?.href}
      nextLabel={next?.label}
      actions={mode.actions?.()}
      share={share}
      onRetry={summary.retry.start}
      exit={mode.nextLevel === undefined ? { to: 'home', href: '/' } : { to: 'map', href: '/map' }}
    >
      {own && mode.rival ? (
        <ParkSideBySide own={own} rival={mode.rival} puzzle={mode.puzzle} />
      ) : (
        <>
          <Figures mode={mode} score={score} />
          <MissingStars mode={mode} score={score} />
        </>
      )}
      {summary.isCrownLeft && <CrownLeft minBays={mode.puzzle.minBays} />}
      <Rewards mode={mode} outcome={outcome} />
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
