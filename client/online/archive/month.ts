// A month is written `YYYY-MM`, the start of each of its dates.
import { addDays } from '../../../engine/park/calendar.ts';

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

/** 0 for Sunday, where both Korean and American calendars begin. */
export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay();
}
