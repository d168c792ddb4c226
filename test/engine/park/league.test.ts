import { expect, test } from 'vitest';
import { tierChangeOf, zonesOf } from '../../../engine/park/league.ts';

test('a fifth is rounded in the players’ favour, and nobody leaves the ladder at either end', () => {
  const zones = (tier: number, size: number) => Object.values(zonesOf({ tier, size })).join('/');
  expect([1, 4, 5, 6, 29, 30].map((size) => zones(3, size))).toEqual([
    '1/0',
    '1/0',
    '1/1',
    '2/1',
    '6/5',
    '6/6',
  ]);
  expect([zones(1, 30), zones(5, 30)]).toEqual(['6/0', '0/6']);
});

test('going up takes a place in the top fifth and three days', () => {
  const change = (rank: number, days: number) => tierChangeOf(rank, days, { tier: 3, size: 30 });
  expect([change(6, 3), change(1, 2), change(7, 7), change(24, 1), change(25, 7)]).toEqual([1, 0, 0, 0, -1]);
});
