import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { FIRST_PARK_DATE, isParkDate, parkNumber } from '../../../../engine/site/calendar.ts';
import { isDayOver, today } from '../../../online/clock.ts';
import { common, park as names } from '../../../texts/first.ts';
import { crown, archive as t } from '../../../texts/park.ts';
import { ranking } from '../../../texts/social.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Dialog } from '../../../ui/controls/dialog.tsx';
import { Panel } from '../../../ui/controls/panel.tsx';
import { formatDate } from '../../../ui/format.ts';
import { Crown } from '../board/marks/crown.tsx';
import { Flame } from '../board/marks/flame.tsx';
import { ScoreLine } from '../board/marks/score-line.tsx';
import { countsForItsDay } from '../modes/daily/daily-mode.ts';
import { progress } from '../saves/progress.ts';
import { Calendar, datesOf, monthOf, stepMonth } from './calendar.tsx';
import '../../../online/online.css';

/** It outlives the screen, so that coming back from a park finds the calendar where it was left. */
const turnedTo = signal<string | undefined>(undefined);

/** A month of daily parks, each of which can be played. */
export function PastParks() {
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
    <>
      <Panel class="calendar-panel" title={common().archive}>
        <div class="date-stepper">
          {arrow(-1, month <= firstMonth)}
          <div aria-live="polite">
            <h3>{formatDate(`${month}-01`, { year: 'numeric', month: 'long' })}</h3>
            <p class="soft">{t().cleared(cleared.length, opened.length)}</p>
          </div>
          {arrow(1, month >= lastMonth)}
        </div>
        <Calendar month={month} onPick={setPicked} />
        <div class="calendar-key soft">
          <p>
            <Flame />
            {t().onItsDay}
          </p>
          <p>
            <Crown isDecorative />
            {crown().name}
          </p>
        </div>
        <p class="soft centered">{t().streakRule}</p>
      </Panel>
      {picked && <DayDialog date={picked} onClose={() => setPicked(undefined)} />}
    </>
  );
}

function DayDialog({ date, onClose }: { readonly date: string; readonly onClose: () => void }) {
  const best = progress.value.dailies[date];
  return (
    <Dialog title={names().park(parkNumber(date))} tone="gold" onClose={onClose}>
      <h3>{formatDate(date, { dateStyle: 'long' })}</h3>
      <div class="well day-best">
        <p class="soft">{best ? ranking().yourBest : t().notCleared}</p>
        {best && <ScoreLine date={date} score={best} />}
      </div>
      <Button tone="green" size="large" icon="play" href={`/daily/${date}`} primary>
        {t().play}
      </Button>
      <Button tone="cream" size="small" icon="trophy" href={`/ranking/${date}`}>
        {ranking().fullRanking}
      </Button>
      <p class="soft">{termsOf(date)}</p>
    </Dialog>
  );
}

function termsOf(date: string): string {
  if (!countsForItsDay(date)) return t().unranked;
  if (date === today()) return t().ranked;
  return isDayOver(date) ? t().begunForStreak : t().begunRanked;
}
