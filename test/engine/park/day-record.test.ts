import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dailyLevel } from '../../../engine/park/daily.ts';
import {
  currentTry,
  dayRecordsSchema,
  firstClearTry,
  mergeDayRecords,
  mergeDays,
  tryOf,
  UNTOUCHED_DAY,
  withClear,
  withTryBegun,
} from '../../../engine/park/day-record.ts';
import { replay } from '../../../engine/park/replay.ts';
import { bayTrace } from '../../../engine/park/trace.ts';

const score = (ms) => ({ stars: 3, peak: 2, ms });

test('tries add up over devices, however often their copies meet', () => {
  const phone = withTryBegun(withTryBegun(UNTOUCHED_DAY, 'aaaaaa'), 'aaaaaa');
  const laptop = withTryBegun(UNTOUCHED_DAY, 'bbbbbb');
  expect(currentTry(mergeDays(mergeDays(phone, laptop), phone))).toBe(3);
});

test('the clock is the furthest of any device, and help on one is help on all', () => {
  const [phone, laptop] = [{ clockMs: 71_000 }, { clockMs: 11_000, isHelped: true }];
  expect(mergeDays({ ...UNTOUCHED_DAY, ...phone }, { ...UNTOUCHED_DAY, ...laptop })).toEqual({
    ...UNTOUCHED_DAY,
    clockMs: 71_000,
    isHelped: true,
  });
});

test('a better run has its own try, and the first clear is remembered', () => {
  const day = withClear(withClear(UNTOUCHED_DAY, score(9000), 1), score(30_000), 4);
  expect([9000, 30_000, 5].map((ms) => tryOf(day, score(ms)))).toEqual([1, 4, undefined]);
  expect([day, UNTOUCHED_DAY].map(firstClearTry)).toEqual([1, undefined]);
  expect(currentTry(withTryBegun(day, 'aaaaaa'))).toBe(5);
});

test('however often a clear is improved, and at whatever times, the best and the first keep their tries', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(200_000), { minLength: 9, maxLength: 20 }), (times) => {
      const day = times.reduce((before, ms, at) => withClear(before, score(ms), at + 2), UNTOUCHED_DAY);
      expect([tryOf(day, score(times.at(-1))), firstClearTry(day)]).toEqual([times.length + 1, 2]);
    }),
    { seed: 21 },
  );
});

test('copies merge in any order to the same valid save, past its limits too', () => {
  const counts = (key) => fc.dictionary(key, fc.integer({ min: 1, max: 12 }), { maxKeys: 8 });
  const day = fc.record(
    {
      begun: counts(fc.stringMatching(/^[a1]{6}$/)),
      cleared: counts(fc.nat(20).map(String)),
      clockMs: fc.nat(9),
      isHelped: fc.constant(true),
    },
    { requiredKeys: ['begun', 'cleared'] },
  );
  const days = fc.dictionary(fc.constantFrom('2026-03-10', '2026-03-11'), day);
  const merge = mergeDayRecords;
  fc.assert(
    fc.property(days, days, days, (a, b, c) => {
      const merged = merge(merge(a, b), c);
      expect(JSON.stringify(merge(b, merge(c, merge(a, b))))).toBe(JSON.stringify(merged));
      expect(merge(a, merge(b, c))).toEqual(merged);
      expect(dayRecordsSchema.parse(merged)).toEqual(merged);
    }),
    { seed: 16, numRuns: 200 },
  );
});

test('a trace has ten stretches and reaches the peak, and moves that do not fit give none', () => {
  for (let day = 10; day < 24; day++) {
    const level = dailyLevel(`2026-03-${day}`);
    const trace = bayTrace(level, level.solution);
    expect(trace).toHaveLength(10);
    expect(Math.max(...trace)).toBe(replay(level, level.solution).value.peak);
    expect(bayTrace(level, `${level.solution} a`)).toEqual([]);
  }
});
