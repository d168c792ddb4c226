import { describe, expect, it } from 'vitest';
import {
  acceptsUntilMs,
  addDays,
  closesAtMs,
  dateInKorea,
  daysBetween,
  isParkDate,
  parkNumber,
} from '../../../engine/site/calendar.ts';

describe('the calendar', () => {
  it('agrees with Date on every day until 2110, and now and then until 9999', () => {
    const wrong = [];
    for (let day = 0; day < 2_912_000; day += day < 31_000 ? 1 : 997) {
      const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
      if (addDays('2026-01-01', day) !== date || parkNumber(date) !== day + 1 || !isParkDate(date))
        wrong.push(date);
    }
    expect(wrong).toEqual([]);
  });

  it('counts backwards too', () => {
    expect(addDays('2028-03-01', -1)).toBe('2028-02-29');
    expect(daysBetween('2026-01-01', '2025-12-30')).toBe(-2);
  });

  it('changes the date at midnight in Korea, and takes scores for another hour', () => {
    const midnight = Date.parse('2027-01-01T00:00:00+09:00');
    expect([midnight - 1, midnight].map(dateInKorea)).toEqual(['2026-12-31', '2027-01-01']);
    expect(closesAtMs('2026-12-31')).toBe(midnight);
    expect(acceptsUntilMs('2026-12-31')).toBe(Date.parse('2027-01-01T01:00:00+09:00'));
  });

  it.each([
    '2025-12-31',
    '2026-02-29',
    '2100-02-29',
    '2026-13-01',
    '2026-00-10',
    '2026-04-31',
    '2026-05-00',
    '2026-1-1',
    '2026-01-01\n',
    '２０２６-01-01',
    '',
  ])('has no park for %j', (text) => expect(isParkDate(text)).toBe(false));
});
