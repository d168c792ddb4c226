/** Dates are `YYYY-MM-DD` strings, which sort as they read. A park's day is Korea's: UTC+9 all year. */
export const FIRST_PARK_DATE = '2026-01-01';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const KOREA_OFFSET_MS = 9 * HOUR_MS;
const DATE = /^\d{4}-\d{2}-\d{2}$/;
const DAYS_BEFORE_EPOCH = 719_468;

/** Days from 1970-01-01. Counting years from March puts the leap day last, so only the year's length varies. */
function daysTo(year: number, monthsFromMarch: number): number {
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  return 365 * year + leapDays + Math.floor((153 * monthsFromMarch + 2) / 5) - DAYS_BEFORE_EPOCH;
}

function dayOf(date: string): number {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  return (month < 3 ? daysTo(year - 1, month + 9) : daysTo(year, month - 3)) + day - 1;
}

function dateOf(day: number): string {
  let year = 1970 + Math.floor(day / 365.2425);
  while (daysTo(year, 0) > day) year--;
  let months = 11;
  while (daysTo(year, months) > day) months--;
  const pad = (value: number, digits: number): string => String(value).padStart(digits, '0');
  const yearAndMonth =
    months < 10 ? `${pad(year, 4)}-${pad(months + 3, 2)}` : `${pad(year + 1, 4)}-${pad(months - 9, 2)}`;
  return `${yearAndMonth}-${pad(day - daysTo(year, months) + 1, 2)}`;
}

/** Whether the text is a real date, written `YYYY-MM-DD`, on or after the first park's. It may be in the future. */
export function isParkDate(text: string): boolean {
  return DATE.test(text) && text >= FIRST_PARK_DATE && dateOf(dayOf(text)) === text;
}

export function addDays(date: string, days: number): string {
  return dateOf(dayOf(date) + days);
}

/** Negative when `to` is the earlier date. */
export function daysBetween(from: string, to: string): number {
  return dayOf(to) - dayOf(from);
}

/** Park no. 1 is the first date's. */
export function parkNumber(date: string): number {
  return daysBetween(FIRST_PARK_DATE, date) + 1;
}

export function dateInKorea(epochMs: number): string {
  return dateOf(Math.floor((epochMs + KOREA_OFFSET_MS) / DAY_MS));
}

/** The midnight in Korea that ends a date, in epoch milliseconds. */
export function closesAtMs(date: string): number {
  return (dayOf(date) + 1) * DAY_MS - KOREA_OFFSET_MS;
}

/** A day takes scores for an hour after it closes, so that a run begun before midnight can finish. */
export function acceptsUntilMs(date: string): number {
  return closesAtMs(date) + HOUR_MS;
}

const A_MONDAY = '2025-12-29';

/** The Monday of the week that holds a date. */
export function mondayOf(date: string): string {
  return addDays(date, -(((daysBetween(A_MONDAY, date) % 7) + 7) % 7));
}
