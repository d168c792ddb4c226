import { expect, test } from 'vitest';
import { median } from '../../art/math.ts';

test('a median is the middle value, or halfway between the middle two', () => {
  expect([median([96_000, 50_000]), median([100, 9, 20]), median([7])]).toEqual([73_000, 20, 7]);
});
