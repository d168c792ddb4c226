import { localeOf } from '../../engine/site/languages.ts';
import { language } from '../texts/language.ts';
import { regional } from '../texts/region.ts';

/** The language on screen, as the visitor's own region writes it. */
export const locale = (): string => regional(localeOf(language.value));

export function formatNumber(number: number): string {
  return number.toLocaleString(locale());
}

/** Such as `red, blue, green` or `rojo, azul y verde`. */
export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(locale(), { style: 'narrow' }).format(items);
}

/** Whole seconds, as `0:07` or `1:02:07`. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (number: number): string => String(number % 60).padStart(2, '0');
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${head}:${twoDigits(seconds)}`;
}

/** A calendar date such as `2026-03-01`, which is the same day in every time zone. */
export function formatDate(
  date: string,
  options: Intl.DateTimeFormatOptions = { month: 'short', day: 'numeric' },
): string {
  return new Date(date).toLocaleDateString(locale(), { ...options, timeZone: 'UTC' });
}

/** The time of day where the player is. `midnight` is a word for it, where "12:00 AM" would read badly. */
export function formatLocalTime(epochMs: number, midnight?: string): string {
  const time = new Date(epochMs);
  if (midnight && time.getHours() + time.getMinutes() === 0) return midnight;
  return time.toLocaleTimeString(locale(), {
    hour: 'numeric',
    minute: '2-digit',
  });
}

/** The day of a moment where the player is, or the days between two. */
export function formatLocalDates(fromMs: number, untilMs = fromMs): string {
  return new Intl.DateTimeFormat(locale(), { dateStyle: 'medium' }).formatRange(fromMs, untilMs);
}
