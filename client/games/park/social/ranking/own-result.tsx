// What the result screen and the ranking both say about the player's own run.
import { acceptsUntilMs } from '../../../../../engine/site/calendar.ts';
import type { ScoreAnswer } from '../../../../../worker/ranking/types.ts';
import { SignInButton, SignUpForm } from '../../../../online/account/sign-up-form.tsx';
import { isDayOver } from '../../../../online/clock.ts';
import { GLYPHS } from '../../../../online/glyphs.ts';
import { hasOwner, isSignInUnknown, player } from '../../../../online/player.ts';
import { ranking as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Readout, Readouts } from '../../../../ui/controls/readouts.tsx';
import { Spinner } from '../../../../ui/controls/spinner.tsx';
import { formatLocalTime } from '../../../../ui/format.ts';
import type { OutboxRun } from '../../saves/ranked-runs.ts';
import { outbox } from '../../saves/ranked-runs.ts';
import { describeRefusal } from './refusals.ts';
import { countAhead, type Place, topPercent, type View } from './standings.ts';

/** From here on the two figures are too long to stand side by side on a phone. */
const LONG_TOTAL = 10_000;

interface StandingProps {
  readonly standing: ScoreAnswer;
  /** Without it, as when the list could not be loaded, there is only the rank. */
  readonly view: View | undefined;
  /** Says whom the rank is among, where it stands beside a list of fewer. */
  readonly isBesideRegulars?: boolean;
}

export function Standing({ standing, view, isBesideRegulars }: StandingProps) {
  const { rank, isApproximate } = view?.place ?? {
    ...standing,
    isApproximate: standing.provisional === true,
  };
  const { total } = view ?? standing;
  return (
    <>
      <div class="standing" data-long={total >= LONG_TOTAL}>
        <Readouts>
          <Readout
            label={isBesideRegulars ? t().rankAmongAll(total) : t().rankAmong(total)}
            tone="gold"
            note={isApproximate && t().estimate}
          >
            <Icon name="trophy" />
            {isApproximate ? t().roughly(t().rank(rank)) : t().rank(rank)}
          </Readout>
          {view?.place && total > 1 && <Percentile place={view.place} spread={view.spread} />}
        </Readouts>
      </div>
      {total === 1 && !isApproximate && <p class="centered">{t().first}</p>}
    </>
  );
}

/** It ignores time, and the rank does not, so it says how many of the player's equals were faster. */
function Percentile({ place, spread }: { readonly place: Place; readonly spread: View['spread'] }) {
  const { best, tied, faster, isApproximate } = place;
  const percent = topPercent(spread, best);
  const race = t().faster(faster, isApproximate);
  const company = tied > 0 ? t().tiedWith(tied) : t().behind(countAhead(spread, best));
  return (
    <Readout label={t().byStarsAndPeak} note={tied > 0 && (percent ? `${company} · ${race}` : race)}>
      {percent ? t().topPercent(percent) : <span class="tied-with">{company}</span>}
    </Readout>
  );
}

export function Unranked({ reason }: { readonly reason: string }) {
  return (
    <div class="unranked centered">
      <h3>{t().unranked}</h3>
      <p class="soft">{reason}</p>
    </div>
  );
}

/** The result went to a pass that is not signed in here, or that has been erased. */
export function SignedOut() {
  if (!hasOwner.value) return <Unranked reason={t().erased} />;
  return (
    <>
      <div class="centered">
        <h3>{t().signedOut}</h3>
        <p class="soft">{t().signIn}</p>
      </div>
      <SignInButton />
    </>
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
  if (isSignInUnknown.value) return <Spinner />;
  if (!player.value) {
    if (isDayOver(run.date)) return <Unranked reason={t().closed} />;
    return (
      <>
        <div class="centered">
          <h3>{t().join}</h3>
          <p class="soft">{percent ? t().wouldBe(percent) : t().pickName}</p>
        </div>
        <SignUpForm />
      </>
    );
  }
  if (!outbox.delay.value) {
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
          {outbox.delay.value === 'network' ? t().offline : t().busy}{' '}
          {t().deadline(formatLocalTime(acceptsUntilMs(run.date)))}
        </p>
      </div>
      {outbox.delay.value === 'network' && (
        <Button tone="cream" size="small" icon="retry" onClick={outbox.sendNow}>
          {t().sendNow}
        </Button>
      )}
    </>
  );
}
