import { useLayoutEffect, useRef } from 'preact/hooks';
import { compareScores, type Score } from '../../../../engine/park/score.ts';
import { KeepAccountButton } from '../../../online/account/keep-account.tsx';
import { isDayOver } from '../../../online/clock.ts';
import { FailureText } from '../../../online/failure-text.tsx';
import { isSignInUnknown, playerId } from '../../../online/player.ts';
import { common } from '../../../texts/first.ts';
import { ranking as t } from '../../../texts/social.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Spinner } from '../../../ui/controls/spinner.tsx';
import { ScoreLine } from '../board/marks/score-line.tsx';
import { isRun, rankedRuns } from '../saves/ranked-runs.ts';
import { ClubPlaces } from './clubs/club-places.tsx';
import { LeaguePlace, WeekEndOffer } from './league/league-place.tsx';
import { SignedOut, Standing, Unranked, UnsentRun } from './ranking/own-result.tsx';
import { SpreadChart } from './ranking/spread-chart.tsx';
import { spreadWith, topPercent } from './ranking/standings.ts';
import { useDay } from './ranking/use-day.ts';
import '../../../online/online.css';
import './ranking/ranking.css';

interface RankingPanelProps {
  readonly date: string;
  /** The day's best, where the run is ranked. */
  readonly score: Score;
  /** Whether the run went into the outbox. A park played after its day does not. */
  readonly ranked: boolean;
}

/** The part of a daily park's result that concerns everyone else. */
export function RankingPanel({ date, score, ranked }: RankingPanelProps) {
  const { view, standing, league, clubs, failure } = useDay(date, ranked ? 'card' : 'ranking');
  const run = rankedRuns.value.find((each) => isRun(each, date, score));
  const isHelped = score.stars === 1;
  const unsent = ranked && run?.state !== 'sent' ? run : undefined;
  const isListed = ranked && !unsent && standing;
  const spread = view?.spread;
  const wouldBe = spread && spreadWith(spread, score);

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
    if (isHelped) return <Unranked reason={t().helped} />;
    if (unsent) return <UnsentRun run={unsent} percent={wouldBe && topPercent(wouldBe, score)} />;
    if (standing) return <Standing standing={standing} view={view} />;
    if (!isSignedIn && !isSignInUnknown.value) return <SignedOut />;
    if (standing === null) return <Unranked reason={isDayOver(date) ? t().removed : t().retryToRank} />;
    return failure ? <FailureText failure={failure} /> : <Spinner />;
  }

  const isSent = ranked && !isHelped && !unsent && isSignedIn;
  const isAskingForName =
    ranked && !isHelped && !isSignedIn && unsent?.state !== 'refused' && !isDayOver(date);
  return (
    <section class="panel toy stack ranking-panel" aria-label={common().ranking} tabIndex={-1} ref={panel}>
      <div class="stack" aria-live="polite">
        {isSent && league && <LeaguePlace date={date} league={league} />}
        {verdict()}
      </div>
      {isSent && <WeekEndOffer />}
      {isListed && compareScores(standing.best, score) < 0 && (
        <p class="row own-best">
          <span class="soft">{t().yourBest}</span>
          <ScoreLine date={date} score={standing.best} />
        </p>
      )}
      {isListed && clubs && <ClubPlaces date={date} clubs={clubs} />}
      {!isAskingForName && (
        <>
          {spread && spread.length > 0 && (
            <SpreadChart spread={spread} own={isListed ? standing.best : undefined} />
          )}
          <div class="row ranking-panel-buttons">
            <Button size="small" icon="trophy" href={`/ranking/${date}`}>
              {common().ranking}
            </Button>
            <KeepAccountButton />
          </div>
        </>
      )}
    </section>
  );
}
