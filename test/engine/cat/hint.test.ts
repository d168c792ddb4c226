import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hintFor } from '../../../engine/cat/hint.ts';
import { place, solutionOf, starsFor, takeBack } from '../../../engine/cat/placing.ts';
import { cellsOf } from '../../../engine/cat/room.ts';
import { solveRoom } from '../../../engine/cat/solver.ts';
import { callCat } from '../../../engine/cat/walk.ts';
import { SHIPPED, smallRoom } from './support.ts';

/** Does as the hints say, and gives the arrangement with the hint that it ends on. */
function follow(room, placements) {
  for (let steps = 0; steps <= 2 * room.inventory.length; steps++) {
    const { step, item, cell } = hintFor(room, placements);
    if (!item) return { step, placements };
    placements =
      step === 'put' ? place(room, placements, item.id, cell).value : takeBack(placements, item.id);
  }
  throw new Error('The hints go round in a circle.');
}

function scatter(room, picks) {
  const cells = cellsOf(room);
  return picks.reduce(
    (down, pick, index) =>
      place(room, down, room.inventory[index]?.id ?? '', cells[pick % cells.length]).value ?? down,
    [],
  );
}

const picks = fc.array(fc.nat(), { maxLength: 5 });

test('hints alone clear every shipped room with the fewest items', () => {
  for (const { room } of SHIPPED) {
    const { step, placements } = follow(room, []);
    expect([step, starsFor(placements.length, room.perfect_moves)]).toEqual(['call', 3]);
    expect(callCat(room, placements).failure).toBeUndefined();
  }
});

test('hints lead out of any arrangement to a rescue', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SHIPPED), picks, ({ room }, chosen) => {
      expect(callCat(room, follow(room, scatter(room, chosen)).placements).failure).toBeUndefined();
    }),
    { seed: 5, numRuns: 60 },
  );
});

test('in a room with no known solution there are hints exactly when the solver can clear it', () => {
  const ends = new Set();
  fc.assert(
    fc.property(smallRoom, picks, (room, chosen) => {
      const { step } = follow({ ...room, solution: undefined }, scatter(room, chosen));
      expect(step).toBe(solveRoom(room).verdict === 'solved' ? 'call' : 'none');
      ends.add(step);
    }),
    { seed: 5, numRuns: 100 },
  );
  expect(ends.size).toBe(2);
});

test('a hint builds on what is down, where that costs no further star', () => {
  const { room } = SHIPPED.find((each) => each.room.perfect_moves === 3);
  const [first, second, last] = solutionOf(room);
  expect(hintFor(room, [first, last])).toMatchObject({ step: 'put', item: { kind: second.item.kind } });
  const treatDown = place(SHIPPED[0].room, [], 'treat-1', [4, 4]).value;
  expect(hintFor(SHIPPED[0].room, treatDown)).toMatchObject({
    step: 'put',
    item: { kind: 'box' },
    cell: [1, 4],
  });
});
