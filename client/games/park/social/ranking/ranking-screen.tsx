import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { isParkDate } from '../../../../../engine/site/calendar.ts';
import { isDayOver, today } from '../../../../online/clock.ts';
import { RetryPanel } from '../../../../online/failure-text.tsx';
import { Fairground } from '../../../../online/fairground.tsx';
import { checkSignIn, player } from '../../../../online/player.ts';
import { ReportButton } from '../../../../online/report/report-button.tsx';
import { useOnline } from '../../../../online/use-online.ts';
import { common } from '../../../../texts/first.ts';
import { ranking as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Choice } from '../../../../ui/controls/choice.tsx';
import { Columns } from '../../../../ui/controls/columns.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { Screen } from '../../../../ui/controls/screen.tsx';
import { Spinner } from '../../../../ui/controls/spinner.tsx';
import { LoadingScreen, NotFoundScreen } from '../../../../ui/notice-screen.tsx';
import { ScoreLine } from '../../board/marks/score-line.tsx';
import { DateStepper } from './date-stepper.tsx';
import { DayCharts } from './day-charts.tsx';
import { OwnPanel } from './own-panel.tsx';
import { PODIUM_SIZE, Podium } from './podium.tsx';
import { RankingList } from './ranking-list.tsx';
import { regularRows } from './standings.ts';
import { useDay } from './use-day.ts';
import '../../../../online/online.css';
import './ranking.css';

type List = 'regulars' | 'everyone';

/** With fewer, the screen opens on everyone's list. */
const LEAST_REGULARS = 10;

/** A list that the player picked stays picked as they step through the days. */
const chosenList = signal<List | undefined>(undefined);

interface RankingProps {
  readonly date: string;
  /** Stands beside the player's own name. */
  readonly badge: ComponentChildren;
}

export function RankingScreen({ date, badge }: Partial<RankingProps>) {
  const knowsDate = useOnline(checkSignIn);
  if (!knowsDate) return <LoadingScreen />;
  const shown = date ?? today();
  return isParkDate(shown) && shown <= today() ? (
    <DayRanking date={shown} badge={badge} />
  ) : (
    <NotFoundScreen />
  );
}

function DayRanking({ date, badge }: RankingProps) {
  const { ranking, view, standing, failure, reload } = useDay(date, 'ranking');
  const regulars = ranking?.regulars ?? [];
  // It is settled once, so that a tenth regular does not swap the list under a reader's eyes.
  const opensOn = useRef<List>();
  if (ranking) opensOn.current ??= regulars.length >= LEAST_REGULARS ? 'regulars' : 'everyone';
  const list = regulars.length > 0 ? (chosenList.value ?? opensOn.current) : 'everyone';
  const isRegulars = list === 'regulars';
  const listed =
    view && isRegulars
      ? regularRows(regulars, player.value?.name ?? '', view, ranking?.provisional)
      : view?.rows;
  // The shared list may be older than the player's own choice.
  const rows = listed?.map((row) => (row.own ? { ...row, avatar: player.value?.avatar } : row));

  const head = (
    <>
      <DateStepper date={date} path="/ranking" note={view && t().players(view.total)} />
      {regulars.length > 0 && (
        <div class="toy tone-cream ranking-lists">
          <Choice
            label={t().whichList}
            value={list ?? 'everyone'}
            options={t().lists}
            onChange={(chosen) => {
              chosenList.value = chosen;
            }}
          />
          <p class="soft centered">{t().howToJoin}</p>
        </div>
      )}
      {ranking?.provisional && <Panel class="centered">{t().partial}</Panel>}
      {rows && <Podium rows={rows} detail={(row) => <ScoreLine date={date} score={row} />} />}
      {rows && rows.length > 0 && isDayOver(date) && (
        <Button icon="play" href={`/runs/${date}${isRegulars ? '?list=regulars' : ''}`}>
          {t().replays}
        </Button>
      )}
      {failure && <RetryPanel failure={failure} onRetry={reload} />}
      {!failure && (!ranking || standing === undefined) && <Spinner />}
    </>
  );
  const own = (
    <>
      <OwnPanel date={date} view={view} standing={standing} isBesideRegulars={isRegulars} badge={badge} />
      {view && <DayCharts view={view} people={ranking?.people} />}
      {rows && (
        <ReportButton place="ranking" names={rows.filter(({ own }) => !own).map(({ name }) => name)} />
      )}
    </>
  );
  const foot = (
    <>
      {rows && rows.length > PODIUM_SIZE && (
        <RankingList
          date={date}
          title={isRegulars ? t().topRegulars : t().top}
          rows={rows.slice(PODIUM_SIZE)}
        />
      )}
      {(ranking || failure) && <Fairground />}
    </>
  );
  return (
    <Screen
      title={common().ranking}
      aside={<Button icon="calendar" label={common().archive} href="/archive" />}
      fullWidth
    >
      <Columns head={head} foot={foot}>
        {own}
      </Columns>
    </Screen>
  );
}
