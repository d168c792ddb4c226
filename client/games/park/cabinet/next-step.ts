// The obvious thing to play next. It is worked out from this device's saves, so it needs no connection.
import { LEVEL_COUNT } from '../../../../engine/park/zones.ts';
import { addDays, parkNumber } from '../../../../engine/site/calendar.ts';
import { isDayOver, today } from '../../../online/clock.ts';
import { home, park as names, play } from '../../../texts/first.ts';
import { formatDate } from '../../../ui/format.ts';
import { progress } from '../saves/progress.ts';
import { runsOfKind, type SavedRun, savedRuns } from '../saves/runs.ts';
import { ENDLESS_OPENS_AFTER_LEVEL, hasReached } from '../saves/totals.ts';

export interface Step {
  readonly href: string;
  readonly title: string;
  readonly note: string;
  readonly isDaily?: true;
}

const isUnfinished = (run: SavedRun | undefined): boolean => Boolean(run?.moves && !run.outcome);

export function nextStep(): Step {
  const { dailies, cleared } = progress.value;
  const [date, yesterday] = [today(), addDays(today(), -1)];
  const isBegun = (day: string) => !dailies[day] && isUnfinished(savedRuns.value[`daily:${day}`]);
  // A daily park is hard, so it is pressed only on those who have cleared one, or who have learned the rules.
  const isRegular = Object.keys(dailies).length > 0 || cleared >= ENDLESS_OPENS_AFTER_LEVEL;
  const isTodaysDue = isRegular ? !dailies[date] : cleared === 0 && isBegun(date);
  // A run that midnight cut short still keeps the streak. It goes first while it can also be ranked.
  if (isRegular && isBegun(yesterday) && !(isTodaysDue && isDayOver(yesterday))) {
    const note = names().park(parkNumber(yesterday));
    return { href: `/daily/${yesterday}`, title: play().continue, note, isDaily: true };
  }
  if (!isTodaysDue) return nextBoard();
  const note = isBegun(date) ? play().continue : formatDate(date, { month: 'long', day: 'numeric' });
  return { href: '/daily', title: names().todaysPark, note, isDaily: true };
}

/** Where the campaign goes on, and after it the finale and endless play. The map leads to a cleared level's replay. */
export function nextBoard(): Step {
  const { levels, cleared } = progress.value;
  const onward = (href: string, note: string): Step => ({ href, title: play().continue, note });
  const levelRuns = runsOfKind(savedRuns.value, 'level');
  const [key, endless] = runsOfKind(savedRuns.value, 'endless')[0] ?? [];
  if (endless && isUnfinished(endless) && endless.savedAtMs > (levelRuns[0]?.[1].savedAtMs ?? 0))
    return onward(`/${key?.replace(':', '/')}`, names().endless);

  const begun = levelRuns
    .filter(([, run]) => isUnfinished(run))
    .map(([key]) => Number(key.split(':')[1]))
    .find((number) => !levels[number]);
  const number = begun ?? cleared + 1;
  if (number > LEVEL_COUNT)
    return hasReached('parade')
      ? onward('/endless', names().endless)
      : onward('/parade', names().zones.night);
  const step = onward(`/level/${number}`, play().level(number));
  return begun || cleared > 0 ? step : { ...step, title: home().start };
}
