import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { closesAtMs } from '../../engine/park/calendar.ts';
import { streakOf } from '../../engine/park/progress.ts';
import { nowMs, today } from '../online/daily.ts';
import { Flame } from '../online/flame.tsx';
import { progress } from '../park/saved-progress.ts';
import { names } from '../park/strings.ts';
import { formatDate, formatLocalTime } from '../shell/format.ts';
import { Stars } from '../shell/ui/stars.tsx';
import { t } from './strings.ts';
import './daily-ticket.css';

/** Today's park as an admission ticket, with the streak and the local time at which the park changes. */
export function DailyTicket() {
  const date = useToday();
  const best = progress.value.dailies[date];
  const streak = streakOf(progress.value, date);
  return (
    <Link class="button toy tone-gold ticket" href="/daily">
      <span class="ticket-date">
        <span>{formatDate(date, { month: 'short' })}</span>
        <span>{Number(date.slice(-2))}</span>
      </span>
      <span class="grow">
        <span class="ticket-title inked">{names().todaysPark}</span>
        <span class="ticket-note">{t().newParkAt(timeOfChange(date))}</span>
      </span>
      <span class="ticket-stub">
        <span class="ticket-streak inked" role="img" aria-label={names().streak(streak)}>
          <Flame lit={streak > 0} />
          {streak}
        </span>
        <Stars count={best?.stars ?? 0} />
      </span>
    </Link>
  );
}

function timeOfChange(date: string): string {
  const change = new Date(closesAtMs(date));
  return change.getHours() + change.getMinutes() === 0 ? t().midnight : formatLocalTime(change.getTime());
}

/** Today's park date, which follows midnight in Korea even if the device slept through it. */
function useToday(): string {
  const [, setChecks] = useState(0);
  const date = today();
  useEffect(() => {
    const check = () => setChecks((count) => count + 1);
    const timer = setTimeout(check, closesAtMs(date) - nowMs() + 100);
    document.addEventListener('visibilitychange', check);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', check);
    };
  }, [date]);
  return date;
}
