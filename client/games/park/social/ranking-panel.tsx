import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Score } from '../../../../engine/park/score.ts';
import { IN_CHAT_APP, KeepAccountButton } from '../../../online/account/keep-account.tsx';
import { isDayOver } from '../../../online/clock.ts';
import { FailureText } from '../../../online/failure-text.tsx';
import { GLYPHS } from '../../../online/glyphs.ts';
import { hasOwner, isSignInUnknown, playerId } from '../../../online/player.ts';
import { common } from '../../../texts/first.ts';
import { places, ranking as t } from '../../../texts/social.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Dialog } from '../../../ui/controls/dialog.tsx';
import { Icon } from '../../../ui/controls/icon.tsx';
import { Spinner } from '../../../ui/controls/spinner.tsx';
import { isRun, type OutboxRun, outbox, rankedRuns } from '../saves/ranked-runs.ts';
import { ClubPlaces } from './clubs/club-places.tsx';
import { LeaguePlace } from './league/league-place.tsx';
import { PlaceLine } from './place-line.tsx';
import { SignedOut, Standing, Unranked, UnsentRun } from './ranking/own-result.tsx';
import { SpreadChart } from './ranking/spread-chart.tsx';
import { spreadWith, topPercent } from './ranking/standings.ts';
import { type Day, useDay } from './ranking/use-day.ts';
import '../../../online/online.css';
import './ranking/ranking.css';

interface RankingPanelProps {
  readonly date: string;
  /** The day's best, where the run is ranked. */
  readonly score: Score;
  /** Whether the run went into the outbox. A park played after its day does not. */
  readonly ranked: boolean;
}

/** How a run stands with the world: in a line, and in full. */
interface Verdict {
  readonly state: 'ranked' | 'coming' | 'delayed' | 'nameless' | 'unranked';
  readonly name: string;
  readonly note?: string;
  readonly rank?: ComponentChildren;
  readonly full: ComponentChildren;
}

/** The lines of a daily park's result that concern everyone else. A run that is on its way has their room already. */
export function RankingPanel(props: RankingPanelProps) {
  const { date, ranked } = props;
  const day = useDay(date, ranked ? 'card' : 'ranking');
  const { state, name, note, rank, full } = verdictOf(props, day);
  const [isOpen, setOpen] = useState(false);
  const isSignedIn = playerId.value !== undefined;

  // Signing up leads back to the card, where the rank is read out. In a chat app, the way out of it comes first.
  const panel = useRef<HTMLElement>(null);
  const wasSignedIn = useRef(isSignedIn);
  useLayoutEffect(() => {
    if (isSignedIn && !wasSignedIn.current && !IN_CHAT_APP) setOpen(false);
    wasSignedIn.current = isSignedIn;
  }, [isSignedIn]);
  // The line that had the focus is replaced by a link once there is a rank.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, [state, isOpen]);

  const spread = day.view?.spread ?? [];
  return (
    <>
      <section class="places" aria-label={common().ranking} aria-live="polite" tabIndex={-1} ref={panel}>
        {isSignedIn && state !== 'unranked' && (
          <>
            <LeaguePlace date={date} league={day.league} />
            <ClubPlaces date={date} clubs={day.clubs} />
          </>
        )}
        <PlaceLine
          of="world"
          {...(state === 'ranked' ? { href: `/ranking/${date}` } : { onClick: () => setOpen(true) })}
          mark={<Icon name={state === 'delayed' ? GLYPHS.cloud : 'trophy'} />}
          name={name}
          note={note}
        >
          {rank}
        </PlaceLine>
      </section>
      {isOpen && (
        <Dialog title={common().ranking} onClose={() => setOpen(false)}>
          {full}
          {state === 'unranked' && spread.length > 0 && <SpreadChart spread={spread} own={undefined} />}
          {state !== 'nameless' && (
            <>
              <Button size="small" icon="trophy" href={`/ranking/${date}`}>
                {t().fullRanking}
              </Button>
              <KeepAccountButton />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

function verdictOf({ date, score, ranked }: RankingPanelProps, { view, standing, failure }: Day): Verdict {
  if (!ranked) return unranked(<Unranked reason={t().pastPark} />, places().past);
  if (score.stars === 1) return unranked(<Unranked reason={t().helped} />, t().clearedWithHelp);
  const run = rankedRuns.value.find((each) => isRun(each, date, score));
  if (run && run.state !== 'sent')
    return unsent(run, view && topPercent(spreadWith(view.spread, score), score));
  if (standing) {
    const { rank, isApproximate } = view?.place ?? { ...standing, isApproximate: standing.provisional };
    const percent = view?.place && topPercent(view.spread, view.place.best);
    return {
      state: 'ranked',
      name: places().world + (percent ? ` · ${t().topPercent(percent)}` : ''),
      note: t().rankAmong((view ?? standing).total),
      rank: isApproximate ? t().roughly(t().rank(rank)) : t().rank(rank),
      full: <Standing standing={standing} view={view} />,
    };
  }
  if (!playerId.value && !isSignInUnknown.value) {
    const full = <SignedOut />;
    return hasOwner.value
      ? { state: 'nameless', name: t().signedOut, note: t().signIn, full }
      : unranked(full);
  }
  if (standing === null)
    return unranked(<Unranked reason={isDayOver(date) ? t().removed : t().retryToRank} />);
  if (!failure) return coming(<Spinner />);
  const full = <FailureText failure={failure} />;
  return { state: 'delayed', name: places().world, note: places().unknown, full };
}

/** `percent` is where the run would stand, which is the best reason to sign up. */
function unsent(run: Exclude<OutboxRun, { state: 'sent' }>, percent: number | undefined): Verdict {
  const full = <UnsentRun run={run} percent={percent} />;
  if (run.state === 'refused') return unranked(full);
  if (isSignInUnknown.value) return coming(full);
  if (!playerId.value) {
    if (isDayOver(run.date)) return unranked(full);
    return { state: 'nameless', name: t().join, note: percent ? t().wouldBe(percent) : t().pickName, full };
  }
  if (!outbox.delay.value) return coming(full, t().sending);
  const note = outbox.delay.value === 'network' ? places().whenOnline : places().soon;
  return { state: 'delayed', name: places().saved, note, full };
}

function unranked(full: ComponentChildren, note = places().why): Verdict {
  return { state: 'unranked', name: t().unranked, note, full };
}

function coming(full: ComponentChildren, note?: string): Verdict {
  return { state: 'coming', name: places().world, note, rank: <Spinner />, full };
}
