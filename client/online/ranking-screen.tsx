import { useEffect } from 'preact/hooks';
import { addDays, FIRST_PARK_DATE, isParkDate, parkNumber } from '../../engine/park/calendar.ts';
import type { RankingAnswer, ScoreAnswer } from '../../worker/contract.ts';
import { formatDate } from '../shell/format.ts';
import { navigate } from '../shell/navigation.ts';
import { LoadingScreen, NotFoundScreen } from '../shell/notice-screen.tsx';
import { Button } from '../shell/ui/button.tsx';
import { Panel } from '../shell/ui/panel.tsx';
import { Screen } from '../shell/ui/screen.tsx';
import { Spinner } from '../shell/ui/spinner.tsx';
import { today } from './daily.ts';
import { FailureText } from './failure-text.tsx';
import { Fairground } from './fairground.tsx';
import { Avatar } from './guest.tsx';
import { outbox } from './outbox-store.ts';
import { Standing, UnsentRun } from './ranking/own-result.tsx';
import { PODIUM_SIZE, Podium } from './ranking/podium.tsx';
import { RankingList } from './ranking/ranking-list.tsx';
import { ScoreLine } from './ranking/score-line.tsx';
import { SpreadChart } from './ranking/spread-chart.tsx';
import { rowsWith, spreadWith } from './ranking/standings.ts';
import { t } from './ranking/strings.ts';
import { useDay } from './ranking/use-day.ts';
import { player } from './session.ts';
import { useOnline } from './use-online.ts';
import './online.css';
import './ranking/ranking.css';

/** Each date is a new screen. The arrow that led here keeps the focus, so that it can be pressed again. */
let lastStep = 0;

export function RankingScreen({ date }: { readonly date?: string }) {
  const isTodayChecked = useOnline();
  const shown = date ?? today();
  if (isParkDate(shown) && shown <= today()) return <DayRanking date={shown} />;
  return isTodayChecked ? <NotFoundScreen /> : <LoadingScreen />;
}

function DayRanking({ date }: { readonly date: string }) {
  const { ranking, standing, failure, reload } = useDay(date);
  const name = player.value?.name ?? '';
  const spread = ranking && standing ? spreadWith(ranking, standing) : ranking?.spread;
  const rows =
    ranking &&
    (standing ? rowsWith(ranking, name, standing) : ranking.top.map((row) => ({ ...row, own: false })));

  return (
    <Screen title={t().title} aside={<Button icon="calendar" label={t().archive} href="/archive" />}>
      <DateStepper date={date} total={ranking && Math.max(ranking.total, standing?.total ?? 0)} />
      {rows && <Podium rows={rows} />}
      {failure && (
        <Panel>
          <FailureText failure={failure} />
          <Button icon="retry" onClick={reload}>
            {t().tryAgain}
          </Button>
        </Panel>
      )}
      {!failure && (!ranking || standing === undefined) && <Spinner />}
      <OwnCard date={date} ranking={ranking} standing={standing} />
      {spread && spread.length > 0 && (
        <Panel>
          <h2 class="centered">{t().everyone}</h2>
          <SpreadChart spread={spread} own={standing?.best} />
        </Panel>
      )}
      {rows && rows.length > PODIUM_SIZE && (
        <Panel class="ranking-board">
          <div class="centered">
            <h2>{t().top}</h2>
            <p class="soft">{t().order}</p>
          </div>
          <RankingList rows={rows.slice(PODIUM_SIZE)} />
        </Panel>
      )}
      {(ranking || failure) && <Fairground left={['coaster', 'R']} right={['ferris', 'B']} />}
    </Screen>
  );
}

function DateStepper({ date, total }: { readonly date: string; readonly total: number | undefined }) {
  useEffect(() => {
    lastStep = 0;
  }, []);
  const arrow = (step: number, isAtEnd: boolean) => (
    <Button
      tone="gold"
      size="small"
      icon={step < 0 ? 'back' : 'next'}
      label={step < 0 ? t().dayBefore : t().dayAfter}
      aria-disabled={isAtEnd}
      primary={step === lastStep}
      onClick={() => {
        if (isAtEnd) return;
        lastStep = step;
        navigate(`/ranking/${addDays(date, step)}`, { replace: true });
      }}
    />
  );
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : 'numeric';
  const day = formatDate(date, {
    year,
    month: 'short',
    day: 'numeric',
    weekday: date === today() ? undefined : 'short',
  });
  return (
    <div class="stepper">
      {arrow(-1, date === FIRST_PARK_DATE)}
      <div class="toy tone-cream ranking-day">
        <h2>{date === today() ? `${t().today} · ${day}` : day}</h2>
        <p class="soft">
          {t().park(parkNumber(date))}
          {total !== undefined && ` · ${t().players(total)}`}
        </p>
      </div>
      {arrow(1, date === today())}
    </div>
  );
}

interface OwnCardProps {
  readonly date: string;
  readonly ranking: RankingAnswer | undefined;
  readonly standing: ScoreAnswer | null | undefined;
}

/** The player's place, or what stands between them and one. */
function OwnCard({ date, ranking, standing }: OwnCardProps) {
  const bestRun = outbox.value.find((run) => run.date === date);
  const unsent = bestRun?.state === 'sent' ? undefined : bestRun;
  const isToday = date === today();
  const name = player.value?.name ?? '';
  const emptyText = isToday ? t().emptyToday : t().emptyPast;
  if (!unsent && !standing && (!ranking || standing === undefined)) return null;
  return (
    <Panel class="own-card">
      {standing && (
        <>
          <p class="row">
            <Avatar name={name} />
            <span class="grow player-text player-name">{name}</span>
            <ScoreLine score={standing.best} />
          </p>
          <Standing standing={standing} spread={ranking && spreadWith(ranking, standing)} />
        </>
      )}
      {unsent && <UnsentRun run={unsent} />}
      {!standing && unsent?.state !== 'waiting' && (
        <>
          {!unsent && (
            <p class="centered">{ranking?.total === 0 ? emptyText : isToday ? t().invite : t().pastPark}</p>
          )}
          <Button tone="green" icon="play" href={`/daily/${date}`}>
            {isToday ? t().playToday : t().playPast}
          </Button>
        </>
      )}
    </Panel>
  );
}
