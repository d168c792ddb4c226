import { isParkDate } from '../../engine/park/calendar.ts';
import { LoadingScreen, NotFoundScreen } from '../shell/notice-screen.tsx';
import { Button } from '../shell/ui/button.tsx';
import { Panel } from '../shell/ui/panel.tsx';
import { Screen } from '../shell/ui/screen.tsx';
import { Spinner } from '../shell/ui/spinner.tsx';
import { Columns } from './columns.tsx';
import { isDayOver, isTodayChecked, today } from './daily.ts';
import { FailureText } from './failure-text.tsx';
import { Fairground } from './fairground.tsx';
import { DateStepper } from './ranking/date-stepper.tsx';
import { OwnCard } from './ranking/own-card.tsx';
import { PODIUM_SIZE, Podium } from './ranking/podium.tsx';
import { RankingList } from './ranking/ranking-list.tsx';
import { SpreadChart } from './ranking/spread-chart.tsx';
import { rowsWith, spreadWith } from './ranking/standings.ts';
import { t } from './ranking/strings.ts';
import { useDay } from './ranking/use-day.ts';
import { player } from './session.ts';
import { useOnline } from './use-online.ts';
import './online.css';
import './ranking/ranking.css';

export function RankingScreen({ date }: { readonly date?: string }) {
  useOnline();
  if (!isTodayChecked.value) return <LoadingScreen />;
  const shown = date ?? today();
  return isParkDate(shown) && shown <= today() ? <DayRanking date={shown} /> : <NotFoundScreen />;
}

function DayRanking({ date }: { readonly date: string }) {
  const { ranking, standing, failure, reload } = useDay(date);
  const name = player.value?.name ?? '';
  const spread = ranking && standing ? spreadWith(ranking, standing) : ranking?.spread;
  const rows =
    ranking &&
    (standing ? rowsWith(ranking, name, standing) : ranking.top.map((row) => ({ ...row, own: false })));

  const head = (
    <>
      <DateStepper date={date} total={ranking && Math.max(ranking.total, standing?.total ?? 0)} />
      {rows && <Podium rows={rows} />}
      {rows && rows.length > 0 && isDayOver(date) && (
        <Button icon="play" href={`/runs/${date}`}>
          {t().replays}
        </Button>
      )}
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
    </>
  );
  const foot = (ranking || failure) && <Fairground left={['coaster', 'R']} right={['ferris', 'B']} />;
  return (
    <Screen
      title={t().title}
      aside={<Button icon="calendar" label={t().archive} href="/archive" />}
      fullWidth
    >
      <Columns head={head} foot={foot}>
        {rows && rows.length > PODIUM_SIZE && <RankingList rows={rows.slice(PODIUM_SIZE)} />}
      </Columns>
    </Screen>
  );
}
