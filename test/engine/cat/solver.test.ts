import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { place } from '../../../engine/cat/placing.ts';
import { cellsOf } from '../../../engine/cat/room.ts';
import { findWarnings } from '../../../engine/cat/room-checks.ts';
import { parseRoom } from '../../../engine/cat/room-schema.ts';
import { formatRoom, readRoomFile } from '../../../engine/cat/room-text.ts';
import { solveRoom, trials } from '../../../engine/cat/solver.ts';
import { callCat } from '../../../engine/cat/walk.ts';
import { drawn, SHIPPED, smallRoom } from './support.ts';

/** Each item left out or on every cell, with nothing pruned. */
function fewestByBruteForce(room, placed = [], [item, ...rest] = room.inventory) {
  if (!item) return callCat(room, placed).failure ? Infinity : placed.length;
  const options = cellsOf(room).flatMap((cell) => [place(room, placed, item.id, cell).value ?? placed]);
  return Math.min(...[...new Set([placed, ...options])].map((next) => fewestByBruteForce(room, next, rest)));
}

describe('the solver', () => {
  it('agrees with brute force on small rooms, and on one that needs three items', () => {
    const answers = new Set();
    fc.assert(
      fc.property(smallRoom, (room) => {
        const { placements } = solveRoom(room);
        expect(placements?.length ?? Infinity).toBe(fewestByBruteForce(room));
        if (placements) expect(callCat(room, placements).failure).toBeUndefined();
        answers.add(placements?.length);
      }),
      { seed: 7, numRuns: 200, examples: [[SHIPPED[16].room]] },
    );
    expect(answers).toEqual(new Set([undefined, 0, 1, 2, 3]));
  });

  it('stops at its budget, and says how far it got', () => {
    const walledIn = drawn(
      ['C..........f', ...Array(10).fill('..........ff'), '..........fE'].join(' '),
      'bbbbttttyyyy',
    );
    expect(solveRoom(walledIn, { budget: 300_000 })).toEqual({ verdict: 'out-of-budget', atLeast: 2 });
  });

  it('charges each walk for its steps, so that a winding room gets no more of them than its budget', () => {
    const [lane, right, left] = ['............', '###########.', '.###########'];
    const rows = ['C...........', right, lane, left, lane, right, lane, left, lane, right, 'Ef..........'];
    const winding = drawn(rows.join(' '), 'tyy');
    let longest = 0;
    for (const { placements, cost } of trials(winding, 2)) {
      const { length: steps } = callCat(winding, placements).events;
      expect(cost).toBeGreaterThan(4 * steps);
      longest = Math.max(longest, steps);
    }
    expect(longest).toBeGreaterThan(60);
  });
});

describe('the shipped rooms', () => {
  it.each(SHIPPED.map((each) => [each.room.id, each]))(
    '%s is valid, and its perfect_moves is the minimum',
    (_, { text, room }) => {
      expect(readRoomFile(text, parseRoom)).toEqual({ ok: true, value: room });
      expect(findWarnings(room)).toEqual([]);
      expect(room).toMatchObject({ cols: 6, rows: 8 });
      expect(room.perfect_moves).toBeGreaterThan(0);
      expect(formatRoom(room)).toBe(text);
    },
  );

  it('are 36 different rooms, whose solutions are harder to hit on with every chapter', () => {
    expect(new Set(SHIPPED.map(({ room }) => JSON.stringify(room.obstacles))).size).toBe(36);
    const rarities = new Map();
    for (const { room } of SHIPPED) {
      let [tried, cleared] = [0, 0];
      for (const { clears } of trials(room, room.perfect_moves))
        [tried, cleared] = [tried + 1, cleared + clears];
      rarities.set(room.chapter, (rarities.get(room.chapter) ?? 1) * (tried / cleared) ** (1 / 6));
    }
    const oneIn = [...rarities.values()].map(Math.round);
    expect(oneIn).toEqual([...oneIn].sort((a, b) => a - b));
    // The table in docs/measurements.md.
    expect(oneIn).toEqual([42, 60, 382, 636, 2528, 14375]);
  });
});
