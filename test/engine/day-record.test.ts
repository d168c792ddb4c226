import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dailyLevel } from '../../engine/park/daily.ts';
import {
  currentTry,
  firstClearTry,
  mergeTries,
  triesSchema,
  tryOf,
  withClear,
  withTryBegun,
} from '../../engine/park/day-record.ts';
import { replay } from '../../engine/park/replay.ts';
import { bayTrace } from '../../engine/park/trace.ts';

const DATE = '2026-03-10';
const score = (ms) => ({ stars: 3, peak: 2, ms });

test('tries add up over devices, however often their copies meet', () => {
  const phone = withTryBegun(withTryBegun({}, DATE, 'aaaaaa'), DATE, 'aaaaaa');
  const laptop = withTryBegun({}, DATE, 'bbbbbb');
  expect(currentTry(mergeTries(mergeTries(phone, laptop), phone), DATE)).toBe(3);
  expect(currentTry(withTryBegun(phone, '2026-03-11', 'aaaaaa'), '2026-03-11')).toBe(1);
});

test('a better run has its own try, and the first clear is remembered', () => {
  const tries = withClear(withClear({}, DATE, score(9000), 1), DATE, score(30_000), 4);
  expect([9000, 30_000, 5].map((ms) => tryOf(tries, DATE, score(ms)))).toEqual([1, 4, undefined]);
  expect([DATE, '2026-03-11'].map((date) => firstClearTry(tries, date))).toEqual([1, undefined]);
  expect(currentTry(withTryBegun(tries, DATE, 'aaaaaa'), DATE)).toBe(5);
});

test('copies merge in any order to the same valid save, past its limits too', () => {
  const counts = (key) => fc.dictionary(key, fc.integer({ min: 1, max: 999 }), { maxKeys: 8 });
  const day = fc.record({
    begun: counts(fc.stringMatching(/^[a1]{6}$/)),
    cleared: counts(fc.nat(20).map(String)),
  });
  const tries = fc.dictionary(fc.constantFrom(DATE, '2026-03-11'), day);
  fc.assert(
    fc.property(tries, tries, tries, (a, b, c) => {
      const merged = mergeTries(mergeTries(a, b), c);
      expect(JSON.stringify(mergeTries(b, mergeTries(c, mergeTries(a, b))))).toBe(JSON.stringify(merged));
      expect(mergeTries(a, mergeTries(b, c))).toEqual(merged);
      expect(triesSchema.parse(merged)).toEqual(merged);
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
