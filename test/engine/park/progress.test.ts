import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  boosterStock,
  isUnlocked,
  mergeProgress,
  NO_PROGRESS,
  PROGRESS_LIMITS,
  progressSchema,
  withBoosterSpent,
  withDailyResult,
  withLevelResult,
} from '../../../engine/park/progress.ts';
import { streakOf } from '../../../engine/park/streak.ts';
import { addDays, FIRST_PARK_DATE } from '../../../engine/site/calendar.ts';

const day = (offset: number) => addDays(FIRST_PARK_DATE, offset);
const PERFECT = { stars: 3, peak: 2, ms: 30_000 };

const score = fc.record({
  stars: fc.integer({ min: 1, max: 3 }),
  peak: fc.integer({ min: 1, max: 5 }),
  ms: fc.nat(3),
});
const deed = fc.oneof(
  fc.tuple(fc.integer({ min: 1, max: 5 }), score, fc.boolean()).map(
    ([number, result, unlocks]) =>
      (progress) =>
        withLevelResult(progress, number, result, { unlocks }),
  ),
  fc.tuple(fc.nat(5), score, fc.boolean()).map(
    ([offset, result, begunOnItsDate]) =>
      (progress) =>
        withDailyResult(progress, day(offset), result, { begunOnItsDate }),
  ),
  fc.tuple(fc.constantFrom('phone000', 'laptop00'), fc.constantFrom('crane', 'bay', 'paint')).map(
    ([device, booster]) =>
      (progress) =>
        withBoosterSpent(progress, device, booster),
  ),
);
const anyProgress = fc
  .array(deed)
  .map((deeds) => deeds.reduce((progress, apply) => apply(progress), NO_PROGRESS));

describe('merging', () => {
  test('gives the same JSON in any order, any grouping and any number of times', () => {
    const property = fc.property(anyProgress, anyProgress, anyProgress, (a, b, c) => {
      const merged = mergeProgress(mergeProgress(a, b), c);
      expect(JSON.stringify(mergeProgress(c, mergeProgress(b, a)))).toBe(JSON.stringify(merged));
      expect(JSON.stringify(mergeProgress(a, mergeProgress(b, c)))).toBe(JSON.stringify(merged));
      expect(mergeProgress(merged, b)).toEqual(merged);
      expect(progressSchema.parse(merged)).toEqual(merged);
    });
    fc.assert(property, { seed: 1 });
  });

  test('keeps the best result in ranking order', () => {
    const results = [
      { stars: 2, peak: 1, ms: 1 },
      { stars: 3, peak: 2, ms: 9 },
      { stars: 3, peak: 3, ms: 2 },
    ];
    const progress = results.reduce(
      (all, result) => withLevelResult(all, 1, result, { unlocks: true }),
      NO_PROGRESS,
    );
    expect(progress.levels[1]).toEqual(results[1]);
  });

  test('stays within the limits, at the cost of the oldest days', () => {
    const worst = { stars: 3, peak: 5, ms: PROGRESS_LIMITS.ms };
    const full = (from: number) => {
      const dates = Array.from({ length: PROGRESS_LIMITS.days }, (_, index) => day(from + index));
      const devices = Array.from({ length: PROGRESS_LIMITS.devices }, (_, index) =>
        `${from + index}`.padStart(32, 'a'),
      );
      return progressSchema.parse({
        cleared: 60,
        levels: Object.fromEntries(Array.from({ length: 60 }, (_, index) => [index + 1, worst])),
        dailies: Object.fromEntries(dates.map((date) => [date, worst])),
        streakDates: dates,
        spent: Object.fromEntries(devices.map((id) => [id, { crane: 9999, bay: 9999, paint: 9999 }])),
      });
    };
    const merged = progressSchema.parse(mergeProgress(full(0), full(10)));
    expect(merged.streakDates[0]).toBe(day(10));
    expect(Object.keys(merged.spent)).toHaveLength(PROGRESS_LIMITS.devices);
  });
});

test.each([
  ['a level that does not exist', { levels: { 61: PERFECT } }],
  ['a second name for a level', { levels: { '01': PERFECT } }],
  ['four stars', { levels: { 1: { ...PERFECT, stars: 4 } } }],
  ['a date that is not one', { streakDates: ['yesterday'] }],
  ['boosters given back', { spent: { phone000: { crane: -1, bay: 0, paint: 0 } } }],
  ['too many days', { streakDates: Array(PROGRESS_LIMITS.days + 1).fill(day(0)) }],
])('the schema refuses %s', (_, change) => {
  expect(progressSchema.safeParse({ ...NO_PROGRESS, ...change }).success).toBe(false);
});

test('stock is two, plus levels with three stars, less what every device has spent', () => {
  let shared = withLevelResult(NO_PROGRESS, 1, PERFECT, { unlocks: true });
  shared = withLevelResult(shared, 2, { ...PERFECT, stars: 2 }, { unlocks: true });
  const spend = (device: string, times: number) =>
    Array(times)
      .fill('crane')
      .reduce((progress, booster) => withBoosterSpent(progress, device, booster), shared);
  const merged = mergeProgress(spend('phone000', 1), spend('laptop00', 1));
  expect([boosterStock(merged, 'crane'), boosterStock(merged, 'paint')]).toEqual([1, 3]);
  expect(boosterStock(mergeProgress(spend('phone000', 3), spend('laptop00', 3)), 'crane')).toBe(0);
});

test('a clear in the campaign unlocks the next level, and a challenge unlocks nothing', () => {
  let progress = withLevelResult(NO_PROGRESS, 1, PERFECT, { unlocks: true });
  progress = withLevelResult(progress, 2, PERFECT, { unlocks: false });
  expect([0, 1, 2, 3].map((number) => isUnlocked(progress, number))).toEqual([false, true, true, false]);
});

test('a streak counts parks begun on their date, and stands until a whole day is missed', () => {
  const progress = [28, 29, 30, 31, 32].reduce(
    (all, offset) => withDailyResult(all, day(offset), PERFECT, { begunOnItsDate: offset !== 29 }),
    NO_PROGRESS,
  );
  expect([32, 33, 34].map((offset) => streakOf({ ...progress, visits: {} }, day(offset)))).toEqual([3, 3, 0]);
});
