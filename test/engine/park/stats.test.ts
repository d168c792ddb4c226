import { expect, test } from 'vitest';
import { NO_PROGRESS } from '../../../engine/park/progress.ts';
import { dailyStats } from '../../../engine/park/stats.ts';

const result = (stars: number) => ({ stars, peak: 3, ms: 1000 * stars });
const clearedOn = (...tries: number[]) => ({ begun: {}, cleared: Object.fromEntries(tries.entries()) });

test('parks are counted by stars, and by the try of their first clear where that is known', () => {
  const dailies = {
    '2026-03-04': result(3),
    '2026-03-01': result(1),
    '2026-03-02': result(3),
    '2026-03-03': result(2),
  };
  const tries = { '2026-03-02': clearedOn(5, 1), '2026-03-03': clearedOn(9), '2026-03-04': clearedOn() };
  const stats = dailyStats({ ...NO_PROGRESS, dailies }, tries, '2026-03-10');
  expect([stats.byStars, stats.byTries]).toEqual([
    [1, 1, 2],
    [1, 0, 0, 1],
  ]);
  expect(stats.results.map(({ date }) => date.at(-1)).join('')).toBe('1234');
});

test('dates still to come, from a clock that was wrong, are left out', () => {
  const progress = { ...NO_PROGRESS, dailies: { '2026-03-11': result(3) }, streakDates: ['2026-03-11'] };
  expect(dailyStats(progress, {}, '2026-03-10')).toEqual(dailyStats(NO_PROGRESS, {}, '2026-03-10'));
});
