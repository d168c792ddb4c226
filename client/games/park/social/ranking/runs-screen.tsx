import { compareScores, type Score } from '../../../../../engine/park/score.ts';
import { zoneOfDay } from '../../../../../engine/park/zones.ts';
import { isParkDate, parkNumber } from '../../../../../engine/site/calendar.ts';
import { api } from '../../../../online/api.ts';
import { isDayOver } from '../../../../online/clock.ts';
import { FailureText } from '../../../../online/failure-text.tsx';
import { Avatar } from '../../../../online/guest.tsx';
import { checkSignIn, player } from '../../../../online/player.ts';
import { PlayerName } from '../../../../online/player-name.tsx';
import { ReportButton } from '../../../../online/report/report-button.tsx';
import { request } from '../../../../online/request.ts';
import { park as names } from '../../../../texts/first.ts';
import { coach as t } from '../../../../texts/park.ts';
import { ranking } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { Screen } from '../../../../ui/controls/screen.tsx';
import { FailedScreen, LoadingScreen, NotFoundScreen, NoticeScreen } from '../../../../ui/notice-screen.tsx';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import { ScoreLine } from '../../board/marks/score-line.tsx';
import { loadDaily } from '../../modes/daily/load-daily.ts';
import { openReview } from '../../modes/review/subject.ts';
import { dailyRuns } from '../../saves/daily-runs.ts';
import { RowRank } from './ranking-list.tsx';
import '../../../../online/online.css';
import '../../modes/review/coach.css';

type ReplayableRun = Score & { readonly moves: string };

async function loadRuns(date: string) {
  // The server's calendar counts, not this device's.
  await checkSignIn();
  if (!isDayOver(date)) return 'not-yet';
  const isRegulars = new URLSearchParams(location.search).get('list') === 'regulars';
  const [daily, top, served] = await Promise.all([
    loadDaily(date),
    request(() =>
      api.daily[':date'].runs.$get({ param: { date }, query: isRegulars ? { list: 'regulars' } : {} }),
    ),
    player.peek() ? request(() => api.daily[':date'].runs.me.$get({ param: { date } })) : undefined,
  ]);
  if (!daily.ok) return 'failed';
  const kept: ReplayableRun[] = dailyRuns.value.filter((run) => run.date === date);
  const [own] = [...kept, ...(served?.ok && served.value.run ? [served.value.run] : [])].sort(compareScores);
  return { puzzle: daily.value.puzzle, top, own };
}

/** Lists the player's own run and the top runs of a day that is over. Each opens in the coach. */
export function RunsScreen({ date }: { readonly date: string }) {
  const loaded = useLoaded(async () => (isParkDate(date) ? loadRuns(date) : 'not-found'));
  if (!loaded) return <LoadingScreen />;
  if (loaded === 'failed') return <FailedScreen />;
  if (loaded === 'not-found') return <NotFoundScreen />;
  if (loaded === 'not-yet') {
    return (
      <NoticeScreen title={t().notYet} text={t().notYetBody}>
        <Button tone="gold" icon="play" href="/daily" replace primary>
          {names().todaysPark}
        </Button>
      </NoticeScreen>
    );
  }

  const { puzzle, top, own } = loaded;
  const title = names().park(parkNumber(date));
  const watch = ({ moves }: ReplayableRun): void =>
    openReview({ title, puzzle, zone: zoneOfDay(date), moves, play: { href: `/daily/${date}` } });
  return (
    <Screen title={ranking().replays} parent={`/ranking/${date}`}>
      {own && (
        <Panel title={`${title} · ${t().ownRun}`}>
          <div class="own-run">
            <ScoreLine date={date} score={own} />
            <Button class="grow" tone="green" icon="play" primary onClick={() => watch(own)}>
              {t().review}
            </Button>
          </div>
        </Panel>
      )}
      <Panel title={`${title} · ${t().topRuns}`}>
        {!top.ok && <FailureText failure={top.error} />}
        {top.ok && top.value.runs.length === 0 && <p class="centered">{ranking().emptyPast}</p>}
        <ol class="run-list">
          {(top.ok ? top.value.runs : []).map((run, index) => (
            <li key={index}>
              <button
                type="button"
                class="toy tone-cream"
                title={t().watch(run.rank)}
                onClick={() => watch(run)}
              >
                <span>
                  <RowRank
                    row={{ rank: run.rank, isApproximate: top.ok && top.value.provisional === true }}
                  />
                </span>
                <Avatar of={run} />
                <PlayerName class="grow" name={run.name} />
                <ScoreLine date={date} score={run} />
                <Icon name="play" />
              </button>
            </li>
          ))}
        </ol>
      </Panel>
      {top.ok && <ReportButton place="ranking" names={top.value.runs.map(({ name }) => name)} />}
    </Screen>
  );
}
