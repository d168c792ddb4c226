import { LEAGUE_SIZE } from '../../../../../engine/park/league.ts';
import { addDays, closesAtMs, daysBetween, mondayOf } from '../../../../../engine/site/calendar.ts';
import type { League } from '../../../../../worker/leagues/types.ts';
import { useAction } from '../../../../online/account/use-action.ts';
import { today } from '../../../../online/clock.ts';
import { FailureText, RetryPanel } from '../../../../online/failure-text.tsx';
import { Fairground } from '../../../../online/fairground.tsx';
import { hasOwner, isSignInUnknown, playerId } from '../../../../online/player.ts';
import { ReportButton } from '../../../../online/report/report-button.tsx';
import type { Reply } from '../../../../online/request.ts';
import { useOnline } from '../../../../online/use-online.ts';
import { useReply, useRound } from '../../../../online/use-reply.ts';
import { ranking, league as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Columns } from '../../../../ui/controls/columns.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { Screen } from '../../../../ui/controls/screen.tsx';
import { Setting } from '../../../../ui/controls/setting.tsx';
import { Spinner } from '../../../../ui/controls/spinner.tsx';
import { formatLocalTime } from '../../../../ui/format.ts';
import { LoadingScreen } from '../../../../ui/notice-screen.tsx';
import { hasTakenHelp } from '../../saves/days.ts';
import { rankedRuns } from '../../saves/ranked-runs.ts';
import { SignedOut } from '../ranking/own-result.tsx';
import { PODIUM_SIZE } from '../ranking/podium.tsx';
import { formatWeek } from '../week/week-list.tsx';
import { tierName } from './badge.tsx';
import { Ladder } from './ladder.tsx';
import { LeaguePodium, LeagueTable, Outlook } from './league-table.tsx';
import { loadLeague, loadTier, ownTier, setTakingPart, useTier } from './own-tier.ts';
import { WeekEndDialog, weekEndToTell } from './week-end.tsx';
import '../../../../online/online.css';
import './league.css';

export function LeagueScreen() {
  return useOnline() && !isSignInUnknown.value ? <ThisWeek /> : <LoadingScreen />;
}

function ThisWeek() {
  const [round, reload] = useRound();
  const known = useTier();
  const sentCount = rankedRuns.value.filter(({ state }) => state === 'sent').length;
  const { value: league, failure } = useReply(`${today()} ${playerId.value}`, `${round} ${sentCount}`, load);
  const isGuest = playerId.value === undefined;
  // Their tier and seat are the pass's, so a newcomer's would be wrong.
  const isSignedOut = isGuest && hasOwner.value;
  const tier = league?.tier ?? known?.tier ?? (isGuest && !isSignedOut ? 1 : undefined);
  const own = league?.table.find(({ you }) => you);
  const end = weekEndToTell();
  const head = (
    <>
      {tier && (
        <Panel class="league-banner">
          <Ladder tier={tier} />
          <div class="centered">
            <h2>{t().named(tierName(tier))}</h2>
            <p class="soft">
              {formatWeek(today())} · {timeLeft()}
            </p>
          </div>
          {league && own && <Outlook league={league} own={own} />}
          {league && !league.hasToday && <PlayButton />}
          {(league === null || isGuest) && <Unseated onJoin={reload} />}
        </Panel>
      )}
      {isSignedOut && (
        <Panel>
          <SignedOut />
        </Panel>
      )}
      {failure && !isGuest && <RetryPanel failure={failure} onRetry={reload} />}
      {league === undefined && !failure && <Spinner />}
      {league && <LeaguePodium league={league} />}
    </>
  );
  return (
    <Screen setting={<Setting place="stadium" />} title={t().title} fullWidth>
      <Columns centred={isGuest} head={head} foot={<Fairground place="stadium" />}>
        {league && (
          <>
            {league.table.length < PODIUM_SIZE && <Panel class="centered">{t().roomLeft(LEAGUE_SIZE)}</Panel>}
            <LeagueTable league={league} />
            <ReportButton
              place="league"
              names={league.table.filter(({ you }) => !you).map(({ name }) => name)}
            />
          </>
        )}
      </Columns>
      {end && <WeekEndDialog end={end} />}
    </Screen>
  );
}

/** Another device may have changed the setting, which shows as an answer that disagrees with what this one knows. */
async function load(): Reply<League | null> {
  const reply = await loadLeague();
  if (!reply.ok) return reply;
  const { league } = reply.value;
  if (ownTier()?.takesPart === !league) await loadTier();
  return { ok: true, value: league };
}

function timeLeft(): string {
  const sunday = addDays(mondayOf(today()), 6);
  const days = daysBetween(today(), sunday) + 1;
  return days > 1 ? t().daysLeft(days) : t().endsAt(formatLocalTime(closesAtMs(sunday)));
}

/** No run of a day is ranked once help has been taken. */
function PlayButton() {
  if (hasTakenHelp(today())) return <p class="soft centered">{ranking().helped}</p>;
  return (
    <Button tone="green" icon="play" href="/daily">
      {ranking().playToday}
    </Button>
  );
}

function Unseated({ onJoin }: { readonly onJoin: () => void }) {
  const action = useAction();
  if (ownTier()?.takesPart !== false) {
    return (
      <>
        <p class="centered">{t().pitch(LEAGUE_SIZE)}</p>
        <PlayButton />
      </>
    );
  }
  return (
    <>
      <p class="centered">{t().keptOut}</p>
      <FailureText failure={action.failure} />
      <Button
        tone="green"
        aria-disabled={action.busy}
        onClick={() => action.run(() => setTakingPart(true), onJoin)}
      >
        {t().takePart}
      </Button>
    </>
  );
}
