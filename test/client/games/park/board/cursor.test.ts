import { expect, test } from 'vitest';
import { nearestToward } from '../../../../../client/platform/input/nearest.ts';
import { footprint } from '../../../../../engine/park/geometry.ts';
import { applyMove, startRun } from '../../../../../engine/park/rules.ts';
import { LEVEL_COUNT } from '../../../../../engine/park/zones.ts';
import { movesOf, readLevel } from '../../../../browser/harness/park.ts';

function boxOf(ride) {
  const { x, y, cols, rows } = footprint(ride);
  return { x: x * 48, y: y * 40, width: cols * 48, height: rows * 40 };
}

function unreachableFrom(start, depot) {
  const reached = new Set([start]);
  for (const ride of reached) {
    for (const heading of ['up', 'down', 'left', 'right'] as const) {
      reached.add(nearestToward(boxOf(ride), heading, depot, boxOf) ?? ride);
    }
  }
  return depot.filter((ride) => !reached.has(ride)).map(({ id }) => id);
}

test('arrows lead from every ride to every other, in every position of every solution', () => {
  const gaps = [];
  for (let number = 1; number <= LEVEL_COUNT; number++) {
    const level = readLevel(number);
    let { state } = startRun(level);
    for (const move of movesOf(level.solution)) {
      for (const ride of state.depot) {
        gaps.push(...unreachableFrom(ride, state.depot).map((id) => `level ${number}: ${ride.id} to ${id}`));
      }
      state = applyMove(state, move).value.state;
    }
  }
  expect(gaps).toEqual([]);
});

test('a press keeps to its row rather than jump to something nearer in the next', () => {
  const at = (x, y) => ({ x, y, width: 40, height: 40 });
  const [inRow, nearer] = [at(120, 0), at(40, 40)];
  expect(nearestToward(at(0, 0), 'right', [nearer, inRow], (box) => box)).toBe(inRow);
  expect(nearestToward(at(0, 0), 'left', [nearer, inRow], (box) => box)).toBeUndefined();
});
