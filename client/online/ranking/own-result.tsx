// What the result screen and the ranking both say about the player's own run.
import { acceptsUntilMs } from '../../../engine/park/calendar.ts';
import type { Score } from '../../../engine/park/score.ts';
import type { ScoreAnswer, SpreadBar } from '../../../worker/contract.ts';
import { formatLocalTime } from '../../shell/format.ts';
import { Button } from '../../shell/ui/button.tsx';
import { Icon } from '../../shell/ui/icon.tsx';
import { Spinner } from '../../shell/ui/spinner.tsx';
import { Tallies, Tally } from '../../shell/ui/tallies.tsx';
import { SignUpForm } from '../account/sign-up-form.tsx';
import { nowMs } from '../daily.ts';
import { GLYPHS } from '../glyphs.ts';
import { delay, sendWaitingRuns } from '../outbox.ts';
import type { OutboxRun } from '../outbox-store.ts';
import { isSessionUnknown, player } from '../session.ts';
import { describeRefusal } from './refusals.ts';
import { compareOutcomes, topPercent } from './standings.ts';
import { t } from './strings.ts';

interface StandingProps {
  readonly standing: ScoreAnswer;
  /** With the player counted. Without it there is no percentile. */
  readonly spread: readonly SpreadBar[] | undefined;
}

export function Standing({ standing, spread }: StandingProps) {
  return (
    <>
      <Tallies>
        <Tally label={t().rankAmong(standing.total)} tone="gold">
          <Icon name="trophy" />
          {t().rank(standing.rank)}
        </Tally>
        {spread && <Tally label={t().byStarsAndPeak}>{describePercentile(spread, standing.best)}</Tally>}
      </Tallies>
      {standing.total === 1 && <p class="centered">{t().first}</p>}
    </>
  );
}

/** When most players share the best result, "top 100%" would be true of the winner, and absurd. */
function describePercentile(spread: readonly SpreadBar[], best: Score): string {
  const percent = topPercent(spread, best);
  const isUnbeaten = spread.every((bar) => compareOutcomes(bar, best) >= 0);
  return isUnbeaten && percent > 50 ? t().unbeaten : t().topPercent(percent);
}

export function Unranked({ reason }: { readonly reason: string }) {
  return (
    <div class="unranked centered">
      <h3>{t().unranked}</h3>
      <p class="soft">{reason}</p>
    </div>
  );
}

interface UnsentRunProps {
  readonly run: Exclude<OutboxRun, { state: 'sent' }>;
  /** Where the run would stand, which is the best reason to sign up. */
  readonly percent?: number;
}

/** Why a run is not in the ranking, and what the player can do about it. */
export function UnsentRun({ run, percent }: UnsentRunProps) {
  if (run.state === 'refused') return <Unranked reason={describeRefusal(run.code)} />;
  if (isSessionUnknown.value) return <Spinner />;
  if (!player.value) {
    if (nowMs() >= acceptsUntilMs(run.date)) return <Unranked reason={t().closed} />;
    return (
      <>
        <div class="centered">
          <h3>{t().join}</h3>
          <p class="soft">{percent !== undefined && percent <= 50 ? t().wouldBe(percent) : t().pickName}</p>
        </div>
        <SignUpForm />
      </>
    );
  }
  if (!delay.value) {
    return (
      <div class="centered">
        <Spinner />
        <p class="soft">{t().sending}</p>
      </div>
    );
  }
  return (
    <>
      <div class="row delayed">
        <Icon name={GLYPHS.cloud} />
        <p class="soft grow">
          {delay.value === 'network' ? t().offline : t().busy}{' '}
          {t().deadline(formatLocalTime(acceptsUntilMs(run.date)))}
        </p>
      </div>
      {delay.value === 'network' && (
        <Button tone="cream" size="small" icon="retry" onClick={sendWaitingRuns}>
          {t().sendNow}
        </Button>
      )}
    </>
  );
}
