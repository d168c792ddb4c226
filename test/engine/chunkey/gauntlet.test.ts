import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  allowedGear,
  fameFor,
  fameOf,
  isRungOpen,
  MOST_FAME,
  mergeBests,
  openedBetween,
  RUNGS,
} from '../../../engine/chunkey/gauntlet.ts';
import { FIELDS, RIVALS } from '../../../engine/chunkey/roster.ts';

const allAt = (scores) => Object.fromEntries(RUNGS.map(({ key }) => [key, scores]));

test('the gauntlet goes through every rival and field, and no rung comes twice', () => {
  expect(new Set(RUNGS.map(({ rival }) => rival))).toEqual(new Set(RIVALS));
  expect(new Set(RUNGS.map(({ field }) => field))).toEqual(new Set(FIELDS));
  expect(new Set(RUNGS.map(({ key }) => key)).size).toBe(12);
});

test.each([
  [[6, 7], 0],
  [[7, 6], 11],
  [[8, 2], 16],
  [[8, 0], 17],
] as const)('%j is worth %i fame', (scores, fame) => {
  expect(fameFor(scores)).toBe(fame);
});

test('fame counts only rungs, and the narrowest wins open all the gear', () => {
  expect(fameOf({ ...allAt([7, 0]), hard: [7, 0] })).toBe(MOST_FAME);
  expect(openedBetween(0, fameOf(allAt([7, 6])))).toEqual(['sandstone', 'cane', 'hickory', 'quartz']);
  expect([openedBetween(0, 11), openedBetween(11, 29), openedBetween(29, 30)]).toEqual([
    ['sandstone'],
    [],
    ['cane'],
  ]);
});

test('gear that fame has not opened is put back to the plain', () => {
  const gear = { stone: 'quartz', spear: 'hickory' } as const;
  expect([54, 55, 80].map((fame) => allowedGear(gear, fame))).toEqual([
    { stone: 'granite', spear: 'ash' },
    { stone: 'granite', spear: 'hickory' },
    gear,
  ]);
});

test('a win opens the next rung, and a defeat does not', () => {
  const openWith = (bests) => RUNGS.filter((rung) => isRungOpen(rung, bests)).map(({ number }) => number);
  const [first] = RUNGS;
  expect([{}, { [first.key]: [6, 7] }, { [first.key]: [7, 6] }].map(openWith)).toEqual([[1], [1], [1, 2]]);
});

test('bests merge to the same text in any order, and never lose fame', () => {
  const keys = fc.constantFrom(...RUNGS.slice(0, 3).map(({ key }) => key));
  const bests = fc.dictionary(keys, fc.tuple(fc.nat(8), fc.nat(8)));
  fc.assert(
    fc.property(bests, bests, bests, (a, b, c) => {
      const all = mergeBests(mergeBests(a, b), c);
      expect(JSON.stringify(mergeBests(c, mergeBests(b, mergeBests(a, b))))).toBe(JSON.stringify(all));
      expect(fameOf(all)).toBeGreaterThanOrEqual(Math.max(...[a, b, c].map(fameOf)));
    }),
    { seed: 1, numRuns: 300 },
  );
});
