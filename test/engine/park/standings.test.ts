import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareScores } from '../../../engine/park/score.ts';
import { daysOfWeek, weekTable } from '../../../engine/park/standings.ts';

const DATE = '2026-03-04';
const { firstDay, lastDay } = daysOfWeek(DATE);
const on = (day, more = {}) => ({
  day: firstDay + day,
  stars: 3,
  peak: 2,
  ms: 50,
  isFirstTry: false,
  ...more,
});
const tableOf = (players) =>
  weekTable(
    Object.keys(players).map((name) => ({ name, results: players[name] })),
    DATE,
  ).map(({ entrant, rank, points }) => `${rank} ${entrant.name} ${points}`);

test('a day gives its stars, one for a first try, and one for the best, which ties share', () => {
  const players = {
    idle: [on(-1), on(7)],
    slow: [on(0, { stars: 2, peak: 4, isFirstTry: true })],
    quick: [on(0)],
    first: [on(0, { isFirstTry: true })],
  };
  expect(tableOf(players)).toEqual(['1 first 5', '2 quick 4', '3 slow 3', '4 idle 0']);
});

test('the best five days count, so playing all seven wins nothing by itself', () => {
  const everyDay = [0, 1, 2, 3, 4, 5, 6].map((day) => on(day, { ms: 60 }));
  const weekdays = [0, 1, 2, 3, 4].map((day) => on(day));
  expect(tableOf({ everyDay, weekdays })).toEqual(['1 weekdays 20', '2 everyDay 17']);
  expect(weekTable([{ results: everyDay }], DATE)[0]).toMatchObject({ daysPlayed: 7, bays: 10, ms: 300 });
});

test('equal points go by bays and then time, and only a dead heat shares a place', () => {
  const players = {
    wide: [on(0, { peak: 3, ms: 10 })],
    slow: [on(1, { ms: 90 })],
    twin: [on(2)],
    other: [on(3)],
  };
  expect(tableOf(players)).toEqual(['1 twin 4', '1 other 4', '3 slow 4', '4 wide 4']);
});

const result = fc.record({
  day: fc.integer({ min: firstDay, max: lastDay }),
  stars: fc.integer({ min: 2, max: 3 }),
  peak: fc.integer({ min: 1, max: 3 }),
  ms: fc.integer({ min: 1, max: 4 }),
  isFirstTry: fc.boolean(),
});
const entrant = fc.record({
  results: fc.uniqueArray(result, { selector: ({ day }) => day, size: 'max', maxLength: 7 }),
});

test('another run, better or on a new day, never lowers the points or the place of its player', () => {
  fc.assert(
    fc.property(entrant, fc.array(entrant, { maxLength: 5 }), result, (before, others, run) => {
      const old = before.results.find(({ day }) => day === run.day) ?? run;
      const best = {
        ...(compareScores(run, old) < 0 ? run : old),
        isFirstTry: old.isFirstTry || run.isFirstTry,
      };
      const after = { results: [...before.results.filter((each) => each !== old), best] };
      const [was, is] = [before, after].map((own) =>
        weekTable([...others, own], DATE).find((place) => place.entrant === own),
      );
      expect(is.points).toBeGreaterThanOrEqual(was.points);
      // Losing a day's best can change which of a rival's days count, but never for the better.
      expect(is.rank).toBeLessThanOrEqual(was.rank);
    }),
    { seed: 25, numRuns: 1000 },
  );
});
