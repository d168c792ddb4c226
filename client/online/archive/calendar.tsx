import { addDays } from '../../../engine/park/calendar.ts';
import { progress } from '../../park/saved-progress.ts';
import { formatDate } from '../../shell/format.ts';
import { t as shell } from '../../shell/strings.ts';
import { Stars } from '../../shell/ui/stars.tsx';
import { today } from '../daily.ts';
import { Flame } from '../flame.tsx';
import { datesOf, weekdayOf } from './month.ts';
import { t } from './strings.ts';

const A_SUNDAY = '2026-01-04';

interface CalendarProps {
  readonly month: string;
  readonly onPick: (date: string) => void;
}

export function Calendar({ month, onPick }: CalendarProps) {
  return (
    <div class="calendar">
      {[0, 1, 2, 3, 4, 5, 6].map((weekday) => (
        <span key={weekday} class="calendar-weekday" aria-hidden="true">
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
  const label = [
    formatDate(date, { month: 'long', day: 'numeric', weekday: 'long' }),
    isToday && t().today,
    best && shell().stars(best.stars, 3),
    isOnItsDay && t().onItsDay,
  ];
  return (
    <button
      type="button"
      class={`calendar-day toy ${isToday ? 'tone-green' : 'tone-cream'}`}
      style={{ gridColumn: weekdayOf(date) + 1 }}
      aria-label={label.filter(Boolean).join(', ')}
      aria-current={isToday && 'date'}
      data-cleared={(best && !isToday) || undefined}
      disabled={date > today()}
      onClick={() => onPick(date)}
    >
      <span class={isToday ? 'inked' : undefined}>{Number(date.slice(8))}</span>
      {best && <Stars count={best.stars} />}
      {isOnItsDay && <Flame />}
    </button>
  );
}
