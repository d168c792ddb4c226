import { isParkDate, parkNumber } from '../../../engine/park/calendar.ts';
import { compareScores, type Score } from '../../../engine/park/score.ts';
import { zoneOfDay } from '../../../engine/park/zones.ts';
import type { OwnRunAnswer, RunsAnswer } from '../../../worker/contract.ts';
import { askForToday, isDayOver, loadDaily } from '../../online/daily.ts';
import { FailureText } from '../../online/failure-text.tsx';
import { Avatar } from '../../online/guest.tsx';
import { ScoreLine } from '../../online/ranking/score-line.tsx';
import { request } from '../../online/request.ts';
import { player } from '../../online/session.ts';
import { FailedScreen, LoadingScreen, NotFoundScreen, NoticeScreen } from '../../shell/notice-screen.tsx';
import { Button } from '../../shell/ui/button.tsx';
import { Icon } from '../../shell/ui/icon.tsx';
import { Panel } from '../../shell/ui/panel.tsx';
import { Screen } from '../../shell/ui/screen.tsx';
import { useLoaded } from '../../shell/use-loaded.ts';
import { names } from '../strings.ts';
import { dailyRuns } from './daily-runs.ts';
import { t } from './strings.ts';
import { openReview } from './subject.ts';
import '../../online/online.css';
import './coach.css';

type Run = Score & { readonly moves: string };

async function loadRuns(date: string) {
  // The server's calendar counts, not this device's.
  await askForToday();
  if (!isDayOver(date)) return 'not-yet';
  const [daily, top, served] = await Promise.all([
    loadDaily(date),
    request<RunsAnswer>('GET', `daily/${date}/runs`),
    player.peek() ? request<OwnRunAnswer>('GET', `daily/${date}/runs/me`) : undefined,
  ]);
  if (!daily.ok) return 'failed';
  const kept: Run[] = dailyRuns.value.filter((run) => run.date === date);
  const [own] = [...kept, ...(served?.ok && served.value.run ? [served.value.run] : [])].sort(compareScores);
  return { puzzle: daily.value.puzzle, top, own };
}

/** A day that is over: the player's own run and the top runs, each a way into the coach. */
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
  const watch = ({ moves }: Run): void => openReview({ title, puzzle, zone: zoneOfDay(date), moves });
  return (
    <Screen title={t().runs} parent={`/ranking/${date}`}>
      {own && (
        <Panel title={`${title} · ${t().ownRun}`}>
          <div class="own-run">
            <ScoreLine score={own} />
            <Button class="grow" tone="green" icon="play" primary onClick={() => watch(own)}>
              {t().review}
            </Button>
          </div>
        </Panel>
      )}
      <Panel title={`${title} · ${t().topRuns}`}>
        {!top.ok && <FailureText failure={top.error} />}
        {top.ok && top.value.runs.length === 0 && <p class="centered">{t().noRuns}</p>}
        <ol class="run-list">
          {(top.ok ? top.value.runs : []).map((run, index) => (
            <li key={index}>
              <button
                type="button"
                class="toy tone-cream"
                title={t().watch(run.rank)}
                onClick={() => watch(run)}
              >
                <span>{run.rank}</span>
                <Avatar name={run.name} />
                <span class="grow player-text player-name">{run.name}</span>
                <ScoreLine score={run} />
                <Icon name="play" />
              </button>
            </li>
          ))}
        </ol>
      </Panel>
    </Screen>
  );
}
