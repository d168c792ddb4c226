import { useLayoutEffect, useRef } from 'preact/hooks';
import { compareScores, type Score } from '../../engine/park/score.ts';
import { Button } from '../shell/ui/button.tsx';
import { Spinner } from '../shell/ui/spinner.tsx';
import { KeepAccountButton } from './account/keep-account.tsx';
import { FailureText } from './failure-text.tsx';
import { isRun, outbox } from './outbox-store.ts';
import { Standing, Unranked, UnsentRun } from './ranking/own-result.tsx';
import { ScoreLine } from './ranking/score-line.tsx';
import { SpreadChart } from './ranking/spread-chart.tsx';
import { spreadWith, topPercent } from './ranking/standings.ts';
import { t } from './ranking/strings.ts';
import { useDay } from './ranking/use-day.ts';
import { playerId } from './session.ts';
import './online.css';
import './ranking/ranking.css';

interface RankingPanelProps {
  readonly date: string;
  readonly score: Score;
  /** Whether the run went into the outbox. A park played after its day does not. */
  readonly ranked: boolean;
}

/** The part of a daily park's result that concerns everyone else. */
export function RankingPanel({ date, score, ranked }: RankingPanelProps) {
  const { ranking, standing, failure } = useDay(date);
  const run = outbox.value.find((each) => isRun(each, date, score));
  const unsent = ranked && run?.state !== 'sent' ? run : undefined;
  const isListed = ranked && !unsent && standing;
  const spread = ranking && isListed ? spreadWith(ranking, standing) : ranking?.spread;
  const wouldBe = ranking && spreadWith(ranking, { best: score, rank: 0, total: ranking.total + 1 });

  // Signing up removes the form that had the focus, and the rank that takes its place should be read out.
  const panel = useRef<HTMLElement>(null);
  const isSignedIn = playerId.value !== undefined;
  const wasSignedIn = useRef(isSignedIn);
  useLayoutEffect(() => {
    if (isSignedIn && !wasSignedIn.current) panel.current?.focus({ preventScroll: true });
    wasSignedIn.current = isSignedIn;
  }, [isSignedIn]);

  function verdict() {
    if (!ranked) return <Unranked reason={t().pastPark} />;
    if (unsent) return <UnsentRun run={unsent} percent={wouldBe && topPercent(wouldBe, score)} />;
    if (standing) return <Standing standing={standing} spread={spread} />;
    if (standing === null) return <Unranked reason={t().removed} />;
    return failure ? <FailureText failure={failure} /> : <Spinner />;
  }

  const isAskingForName = unsent?.state === 'waiting' && !isSignedIn;
  return (
    <section class="panel toy stack ranking-panel" aria-label={t().title} tabIndex={-1} ref={panel}>
      <div class="stack" aria-live="polite">
        {verdict()}
      </div>
      {isListed && compareScores(standing.best, score) < 0 && (
        <p class="row own-best">
          <span class="soft">{t().yourBest}</span>
          <ScoreLine score={standing.best} />
        </p>
      )}
      {!isAskingForName && (
        <>
          {spread && spread.length > 0 && (
            <SpreadChart spread={spread} own={isListed ? standing.best : undefined} />
          )}
          <div class="row ranking-panel-buttons">
            <Button size="small" icon="trophy" href={`/ranking/${date}`}>
              {t().title}
            </Button>
            <KeepAccountButton />
          </div>
        </>
      )}
    </section>
  );
}
