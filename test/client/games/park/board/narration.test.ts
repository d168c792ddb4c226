import { expect, test } from 'vitest';
import { applyMove, startRun } from '../../../../../engine/park/rules.ts';
import { fakeBrowser } from '../../../fake-browser.ts';

const { describePark, describeRide, narrateRefusal, narrateStep } = await fakeBrowser().openTab(
  () => import('../../../../../client/games/park/board/narration.ts'),
);

const { state } = startRun({
  cols: 5,
  rows: 4,
  bays: 2,
  plaza: 3,
  rides: [
    { id: 'a', kind: 'teacup', color: 'R', at: [0, 0], dir: 'left', rail: true },
    { id: 'b', kind: 'teacup', color: 'B', at: [0, 1], dir: 'up', mystery: true },
    { id: 'c', kind: 'viking', color: 'G', at: [1, 2], dir: 'left', maintenance: 1 },
  ],
  obstacles: [],
  queue: 'RR R R R B B B B B G G G G G G G',
});

test('a ride says what it is and what holds it, and a hidden colour is never given away', () => {
  expect(state.depot.map((ride) => describeRide(state, ride))).toEqual([
    'red teacup, facing left, path clear, on a rail, 5 seats, row 1 column 1',
    'mystery teacup, facing up, blocked by red teacup, 5 seats, row 2 column 1',
    'green viking ship, facing left, locked for 1 more departure, blocked by mystery teacup, 7 seats, row 3 column 2',
  ]);
  const { error } = applyMove(state, { type: 'send', ride: 'b' });
  expect(narrateRefusal(state, error).text).toBe('mystery teacup: blocked by red teacup.');
});

test('the queue is told as far as it is shown', () => {
  expect(describePark(state)).toEqual([
    'Plaza, 3 of 3, longest waiting first: red group of 2, red',
    `Queue: red, red, ${'blue, '.repeat(5)}${'green, '.repeat(5)}then 2 more`,
    'Bay 1: free',
    'Bay 2: free',
  ]);
});

test('a move is told in order, and ends with who is waiting', () => {
  expect(narrateStep(state, applyMove(state, { type: 'send', ride: 'a' }).value, 1)).toBe(
    'The red teacup parked in bay 1. A mystery ride is revealed: blue teacup. 5 guests boarded. ' +
      'The red teacup filled and left. The green viking ship is unlocked. Waiting: 3 blue. 2 bays free.',
  );
});
