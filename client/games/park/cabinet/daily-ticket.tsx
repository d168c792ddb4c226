import { Link } from 'wouter-preact';
import { closesAtMs } from '../../../../engine/site/calendar.ts';
import { today } from '../../../online/clock.ts';
import { park as names, parkCabinet as t } from '../../../texts/first.ts';
import { Stars } from '../../../ui/controls/stars.tsx';
import { formatDate, formatLocalTime } from '../../../ui/format.ts';
import { Flame } from '../board/marks/flame.tsx';
import { progress } from '../saves/progress.ts';
import { streakOn } from '../saves/streak.ts';
import './daily-ticket.css';

/** Today's park as an admission ticket, with the streak and the local time at which the park changes. */
export function DailyTicket() {
  const date = today();
  const best = progress.value.dailies[date];
  const streak = streakOn(date);
  return (
    <Link class="button toy tone-gold ticket" href="/daily">
      <span class="ticket-date">
        <span>{formatDate(date, { month: 'short' })}</span>
        <span>{Number(date.slice(-2))}</span>
      </span>
      <span class="grow">
        <span class="ticket-title inked">{names().todaysPark}</span>
        <span class="ticket-note">{t().newParkAt(formatLocalTime(closesAtMs(date), names().midnight))}</span>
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
