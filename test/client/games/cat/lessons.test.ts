import { expect, it } from 'vitest';
import { LESSONS } from '../../../../client/games/cat/lessons/lessons.ts';
import { solutionOf } from '../../../../engine/cat/placing.ts';
import { callCat } from '../../../../engine/cat/walk.ts';
import { SHIPPED } from '../../../engine/cat/support.ts';

it.each(Object.entries(LESSONS))('the example of the %s lesson gets its cat out', (_, { example }) => {
  const placements = solutionOf(example);
  expect(placements).toHaveLength(example.inventory.length);
  expect(callCat(example, placements).failure).toBeUndefined();
});

it.each(['treat', 'cushion', 'toy'])(
  'the %s lesson comes with the first room whose solution has one',
  (kind) => {
    const first = SHIPPED.findIndex(({ room }) => solutionOf(room).some(({ item }) => item.kind === kind));
    expect(LESSONS[kind].room).toBe(first + 1);
  },
);
