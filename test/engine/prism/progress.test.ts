import { expect, it } from 'vitest';
import { currentLevel, lockOf } from '../../../engine/prism/progress.ts';

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const among = (cleared) => (number) => cleared.includes(number);

it.each([
  ['only the first level at first', [], [1]],
  ['three levels past the furthest clear', [1], upTo(4)],
  ['one chapter until ten are cleared', upTo(9), upTo(12)],
  ["the next chapter's lesson after ten", upTo(10), [...upTo(13), 31]],
  ['a later chapter without the rest of an earlier one', [...upTo(10), 31], [...upTo(13), 31, 32, 33, 34]],
])('opens %s', (_, cleared, open) => {
  expect(upTo(240).filter((number) => !lockOf(number, among(cleared)))).toEqual(open);
});

it.each([
  [[], 1],
  [[1, 4], 5],
  [upTo(30), 31],
  [upTo(240).filter((number) => number !== 17), 17],
  [upTo(240), 240],
])('picks the level to play next (%#)', (cleared, next) => expect(currentLevel(among(cleared))).toBe(next));
