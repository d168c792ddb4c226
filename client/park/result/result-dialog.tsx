import { parkNumber } from '../../../engine/park/calendar.ts';
import { type Challenge, challengeOf, formatChallenge } from '../../../engine/park/challenge.ts';
import { LEVEL_COUNT } from '../../../engine/park/zones.ts';
import { ShareButton } from '../../online/share-button.tsx';
import { formatTime } from '../../shell/format.ts';
import { language } from '../../shell/language.ts';
import { lazy } from '../../shell/lazy.tsx';
import { t as shell } from '../../shell/strings.ts';
import { Button } from '../../shell/ui/button.tsx';
import { Dialog } from '../../shell/ui/dialog.tsx';
import { Spinner } from '../../shell/ui/spinner.tsx';
import { StarCrest } from '../../shell/ui/star-crest.tsx';
import { ReviewButton } from '../coach/review-button.tsx';
import type { PlayMode } from '../play/mode.ts';
import type { Run } from '../play/run.ts';
import { names } from '../strings.ts';
import { Figures, Rewards } from './figures.tsx';
import { judge, SideBySide } from './side-by-side.tsx';
import { t } from './strings.ts';
import './result.css';

const RankingPanel = lazy(async () => (await import('../../online/ranking-panel.tsx')).RankingPanel, {
  loading: <Spinner />,
  failed: null,
});

interface ResultDialogProps {
  readonly mode: PlayMode;
  readonly run: Run;
  readonly onRetry: () => void;
}

export function ResultDialog({ mode, run, onRetry }: ResultDialogProps) {
  const { score } = run;
  const { board, rival } = mode;
  const own = board === undefined ? undefined : challengeOf(board, score);
  const title = own && rival ? t().verdicts[judge(own, rival).verdict] : t().titles[score.stars - 1];
  const below = (
    <div class="result-below stack">
      {typeof board === 'string' && <RankingPanel date={board} score={score} ranked={mode.ranked === true} />}
      <Actions mode={mode} run={run} own={own} onRetry={onRetry} />
    </div>
  );
  return (
    <Dialog
      class="result"
      title={title ?? ''}
      tone={score.stars === 3 ? 'coral' : 'blue'}
      crest={<StarCrest stars={score.stars} />}
      below={below}
    >
      <p class="result-board">
        <span>{mode.title()}</span>
        {run.outcome.value?.isNewBest && <span class="new-best badge inked tone-coral">{t().newBest}</span>}
      </p>
      {own && rival ? (
        <SideBySide own={own} rival={rival} target={mode.puzzle.target} />
      ) : (
        <Figures mode={mode} score={score} />
      )}
      <Rewards mode={mode} run={run} />
    </Dialog>
  );
}

function Actions({ mode, run, own, onRetry }: ResultDialogProps & { readonly own?: Challenge }) {
  const { rival, nextLevel } = mode;
  const hasNext = nextLevel !== undefined && nextLevel <= LEVEL_COUNT;
  const share = own && (
    <ShareButton
      class="grow"
      tone="gold"
      icon="flag"
      primary={!hasNext && !mode.actions}
      message={invitation(own)}
    >
      {rival ? t().sendBack : t().challenge}
    </ShareButton>
  );
  const leave =
    nextLevel === undefined ? (
      <Button icon="home" label={t().home} href="/" replace />
    ) : (
      <Button icon="map" label={names().map} href="/map" replace />
    );
  return (
    <div class="result-actions stack">
      <div class="result-onward">
        <ReviewButton mode={mode} moves={run.moves} />
        {hasNext && (
          <Button tone="green" size="large" icon="play" href={`/level/${nextLevel}`} replace primary>
            {t().next}
          </Button>
        )}
      </div>
      {mode.actions?.()}
      <div class="row">
        {share ? (
          <Button icon="retry" label={t().retry} onClick={onRetry} />
        ) : (
          <Button class="grow" icon="retry" onClick={onRetry}>
            {t().retry}
          </Button>
        )}
        {share}
        {leave}
      </div>
    </div>
  );
}

function invitation(own: Challenge) {
  const board =
    typeof own.board === 'number' ? names().level(own.board) : names().park(parkNumber(own.board));
  return {
    title: shell().game,
    text: t().invitation(board, formatTime(own.seconds * 1000), own.stars),
    url: `${location.origin}${formatChallenge(own)}?lang=${language.value}`,
  };
}
