import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { FIRST_PARK_DATE, isParkDate, parkNumber } from '../../engine/park/calendar.ts';
import { streakOf } from '../../engine/park/progress.ts';
import { progress } from '../park/saved-progress.ts';
import { formatDate } from '../shell/format.ts';
import { Button } from '../shell/ui/button.tsx';
import { Dialog } from '../shell/ui/dialog.tsx';
import { Panel } from '../shell/ui/panel.tsx';
import { Screen } from '../shell/ui/screen.tsx';
import { Calendar } from './archive/calendar.tsx';
import { datesOf, monthOf, stepMonth } from './archive/month.ts';
import { t } from './archive/strings.ts';
import { Columns } from './columns.tsx';
import { today } from './daily.ts';
import { Fairground } from './fairground.tsx';
import { Flame } from './flame.tsx';
import { ScoreLine } from './ranking/score-line.tsx';
import { t as ranking } from './ranking/strings.ts';
import { useOnline } from './use-online.ts';
import './online.css';
import './archive/archive.css';

/** It outlives the screen, so that coming back from a park finds the calendar where it was left. */
const turnedTo = signal<string | undefined>(undefined);

export function ArchiveScreen() {
  useOnline();
  const [picked, setPicked] = useState<string>();
  const firstMonth = monthOf(FIRST_PARK_DATE);
  const lastMonth = monthOf(isParkDate(today()) ? today() : FIRST_PARK_DATE);
  const month = turnedTo.value ?? lastMonth;
  const opened = datesOf(month).filter((date) => date <= today());
  const cleared = opened.filter((date) => progress.value.dailies[date]);

  const arrow = (step: -1 | 1, isAtEnd: boolean) => (
    <Button
      tone="gold"
      size="small"
      icon={step < 0 ? 'back' : 'next'}
      label={step < 0 ? t().monthBefore : t().monthAfter}
      aria-disabled={isAtEnd}
      onClick={() => {
        if (!isAtEnd) turnedTo.value = stepMonth(month, step);
      }}
    />
  );

  return (
    <Screen title={t().title} fullWidth>
      <Columns head={<Streak />} foot={<Fairground left={['carousel', 'K']} right={['viking', 'B']} />}>
        <Panel class="calendar-panel">
          <div class="date-stepper">
            {arrow(-1, month <= firstMonth)}
            <div aria-live="polite">
              <h2>{formatDate(`${month}-01`, { year: 'numeric', month: 'long' })}</h2>
              <p class="soft">{t().cleared(cleared.length, opened.length)}</p>
            </div>
            {arrow(1, month >= lastMonth)}
          </div>
          <Calendar month={month} onPick={setPicked} />
          <p class="row soft calendar-key">
            <Flame />
            {t().onItsDay}
          </p>
        </Panel>
      </Columns>
      {picked && <DayDialog date={picked} onClose={() => setPicked(undefined)} />}
    </Screen>
  );
}

function Streak() {
  const days = streakOf(progress.value, today());
  return (
    <Panel class="archive-streak">
      <Flame lit={days > 0} />
      <div>
        <h2>{t().streak(days)}</h2>
        <p class="soft">{progress.value.streakDates.includes(today()) ? t().streakKept : t().streakOpen}</p>
      </div>
    </Panel>
  );
}

function DayDialog({ date, onClose }: { readonly date: string; readonly onClose: () => void }) {
  const best = progress.value.dailies[date];
  return (
    <Dialog title={ranking().park(parkNumber(date))} tone="gold" onClose={onClose}>
      <h3>{formatDate(date, { dateStyle: 'full' })}</h3>
      <div class="well day-best">
        <p class="soft">{best ? t().best : t().notCleared}</p>
        {best && <ScoreLine score={best} />}
      </div>
      <Button tone="green" size="large" icon="play" href={`/daily/${date}`} primary>
        {t().play}
      </Button>
      <Button tone="cream" size="small" icon="trophy" href={`/ranking/${date}`}>
        {ranking().fullRanking}
      </Button>
      <p class="soft">{date === today() ? t().ranked : t().unranked}</p>
    </Dialog>
  );
}
