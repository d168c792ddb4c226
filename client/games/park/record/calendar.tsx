import { addDays } from '../../../../engine/site/calendar.ts';
import { today } from '../../../online/clock.ts';
import { common } from '../../../texts/first.ts';
import { crown, archive as t } from '../../../texts/park.ts';
import { Stars } from '../../../ui/controls/stars.tsx';
import { formatDate, locale } from '../../../ui/format.ts';
import { Crown } from '../board/marks/crown.tsx';
import { hasDailyCrown } from '../board/marks/daily-crowns.ts';
import { Flame } from '../board/marks/flame.tsx';
import { progress } from '../saves/progress.ts';

// A month is written `YYYY-MM`, the start of each of its dates.

export function monthOf(date: string): string {
  return date.slice(0, 7);
}

export function stepMonth(month: string, step: -1 | 1): string {
  return monthOf(addDays(`${month}-01`, step < 0 ? -1 : 31));
}

export function datesOf(month: string): string[] {
  return Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index)).filter(
    (date) => monthOf(date) === month,
  );
}

/** The day that the visitor's calendars begin with, where Monday is 1. It is Sunday in a browser that cannot say. */
function firstWeekday(): number {
  type Week = { readonly firstDay: number };
  const region: Intl.Locale & { getWeekInfo?(): Week; weekInfo?: Week } = new Intl.Locale(locale());
  return (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 7;
}

function columnOf(date: string): number {
  return 1 + ((new Date(date).getUTCDay() + 7 - firstWeekday()) % 7);
}

const A_SUNDAY = '2026-01-04';

interface CalendarProps {
  readonly month: string;
  readonly onPick: (date: string) => void;
}

export function Calendar({ month, onPick }: CalendarProps) {
  return (
    <div class="calendar">
      {[0, 1, 2, 3, 4, 5, 6]
        .map((column) => (firstWeekday() + column) % 7)
        .map((weekday) => (
          <span
            key={weekday}
            class={`calendar-weekday ${weekday === 0 ? 'calendar-sunday' : ''}`}
            aria-hidden="true"
          >
            {formatDate(addDays(A_SUNDAY, weekday), { weekday: 'short' })}
          </span>
        ))}
      {datesOf(month).map((date) => (
        <Day key={date} date={date} onPick={onPick} />
      ))}
    </div>
  );
}

function Day({ date, onPick }: { readonly date: string } & Pick<CalendarProps, 'onPick'>) {
  const best = progress.value.dailies[date];
  const isOnItsDay = progress.value.streakDates.includes(date);
  const isToday = date === today();
  const isCrowned = hasDailyCrown(date, best);
  const label = [
    formatDate(date, { month: 'long', day: 'numeric', weekday: 'long' }),
    isToday && t().today,
    best && common().stars(best.stars, 3),
    isCrowned && crown().name,
    isOnItsDay && t().onItsDay,
  ];
  return (
    <button
      type="button"
      class={`calendar-day toy ${isToday ? 'tone-green' : 'tone-cream'}`}
      style={{ gridColumn: columnOf(date) }}
      aria-label={label.filter(Boolean).join(', ')}
      aria-current={isToday && 'date'}
      data-cleared={(best && !isToday) || undefined}
      disabled={date > today()}
      onClick={() => onPick(date)}
    >
      <span class={isToday ? 'inked' : undefined}>{Number(date.slice(8))}</span>
      {best && <Stars count={best.stars} />}
      {isCrowned && <Crown isDecorative />}
      {isOnItsDay && <Flame />}
    </button>
  );
}
