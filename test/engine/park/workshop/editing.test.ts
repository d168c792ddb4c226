import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plainName } from '../../../../engine/level-files/plain-name.ts';
import { cellsOf } from '../../../../engine/park/geometry.ts';
import { parseDraft } from '../../../../engine/park/level-schema.ts';
import { COLORS, DIRECTIONS, OBSTACLE_KINDS, RIDE_KINDS } from '../../../../engine/park/pieces.ts';
import { solveBoard } from '../../../../engine/park/solver/solve.ts';
import { withBoard, withDealing, withName, withQueue } from '../../../../engine/park/workshop/edit.ts';
import {
  lockedFor,
  moved,
  resized,
  toggleMystery,
  toggleRail,
} from '../../../../engine/park/workshop/edit-depot.ts';
import { matchSeats, moveGroup, spliceQueue } from '../../../../engine/park/workshop/edit-queue.ts';
import { isLaidOut } from '../../../../engine/park/workshop/exit-order.ts';
import { inspect, isAdvice } from '../../../../engine/park/workshop/inspect.ts';
import {
  keyAt,
  piecesOf,
  replacePiece,
  withoutPiece,
  withPiece,
} from '../../../../engine/park/workshop/piece.ts';
import { pieceFor, turned } from '../../../../engine/park/workshop/placing.ts';
import { EMPTY_SKETCH, MAX_GUESTS, sketchOf, sketchSchema } from '../../../../engine/park/workshop/sketch.ts';
import { boardBeyondBudget, boardOf, SEEDED, shippedLevel } from './support.ts';

const TEACUP = { kind: 'teacup', color: 'R' };

describe('placing', () => {
  test('a tap takes the heading that jams nothing, even towards the farther edge', () => {
    const board = boardOf([], { cols: 1, rows: 6, obstacles: [{ kind: 'fountain', at: [0, 0] }] });
    expect(pieceFor(board, TEACUP, [0, 1]).value).toMatchObject({ at: [0, 1], dir: 'down' });
  });

  test('a swipe starts the ride at its cell, and backs it up at the edge', () => {
    const viking = (cell, dir) => pieceFor(boardOf([]), { kind: 'viking', color: 'B' }, cell, dir).value.at;
    expect([viking([2, 2], 'right'), viking([2, 2], 'up'), viking([5, 2], 'right')]).toEqual([
      [2, 2],
      [2, 0],
      [3, 2],
    ]);
  });

  test('says when there is no room, or no id left', () => {
    expect(pieceFor(boardOf([], { cols: 1, rows: 1 }), TEACUP, [0, 0]).error).toBe('no-room');
    expect(pieceFor(boardBeyondBudget(), TEACUP, [5, 5]).error).toBe('too-many-rides');
  });

  test.each(RIDE_KINDS)('four turns bring a %s back to where it stood', (kind) => {
    const board = boardOf([`${kind} R 4,4 up`], { cols: 12, rows: 12 });
    const steps = [board.rides[0]];
    for (let turn = 0; turn < 4; turn++) steps.push(turned(board, steps[turn]));
    expect(steps.map(({ dir }) => dir)).toEqual(['up', 'right', 'down', 'left', 'up']);
    expect(steps[4]).toEqual(steps[0]);
  });

  test('a ride with no room for a quarter turn makes a half turn', () => {
    const board = boardOf(['viking R 0,1 up'], { cols: 2 });
    expect(turned(board, board.rides[0])).toMatchObject({ at: [0, 1], dir: 'down' });
  });
});

describe('a ride', () => {
  test('is never on a rail and locked at once', () => {
    const board = boardOf(['teacup R 0,0 up 2']);
    const railed = toggleRail(board, board.rides[0]).value;
    expect([railed.rail, railed.maintenance]).toEqual([true, undefined]);
    expect(lockedFor(railed, 99)).toMatchObject({ rail: undefined, maintenance: 25 });
  });

  test('cannot take a fourth rail', () => {
    const board = boardOf([0, 1, 2, 3].map((x) => `teacup R ${x},0 up${x < 3 ? ' rail' : ''}`));
    expect(toggleRail(board, board.rides[3]).error).toBe('too-many-rails');
  });

  test('is pushed in, not dropped, when the depot shrinks', () => {
    expect(resized(boardOf(['viking R 3,5 left']), { cols: 4, rows: 4 }).rides[0].at).toEqual([1, 3]);
  });
});

describe('the queue', () => {
  test('is left alone once arranged by hand, until it is dealt again', () => {
    const byHand = withQueue({ ...EMPTY_SKETCH, board: boardOf(['teacup R 0,0 up']) }, 'RR RRR');
    const grown = withBoard(byHand, withPiece(byHand.board, { id: 'b', ...TEACUP, at: [1, 0], dir: 'up' }));
    expect(grown.board.queue).toBe('RR RRR');
    expect(withDealing(grown, { isAutomatic: true }).board.queue).toBe('R R R R R R R R R R');
  });

  test('is matched to the seats from its back', () => {
    const board = boardOf(['teacup R 0,0 up', 'teacup B 1,0 up'], { queue: 'RRR BB Y RRR B R' });
    expect(matchSeats(board)).toBe('RRR BB RR B B B');
  });

  test('takes groups in, out and along, up to the most that a depot seats', () => {
    expect(spliceQueue('R B', 1, 0, { color: 'Y', size: 2 })).toBe('R YY B');
    expect(moveGroup('R YY B', 0, 2)).toBe('YY B R');
    const full = Array(MAX_GUESTS).fill('R').join(' ');
    expect(spliceQueue(full, 0, 0, { color: 'B', size: 1 })).toBe(full);
  });
});

test('a proof outlives a new name, but no change to the board', () => {
  const sketch = sketchOf(shippedLevel(8));
  expect(withName(sketch, 'Mine').board).toEqual({ ...sketch.board, id: 'Mine' });
  expect(withBoard(sketch, { ...sketch.board }).board.solution).toBe(sketch.board.solution);
  expect(Object.keys(withBoard(sketch, { ...sketch.board, bays: 5 }).board)).not.toContain('solution');
});

test('a name loses what would hide or reorder text, and keeps the rest', () => {
  expect(plainName(' <b>우리\u202E\n 공원 👩‍👧\uD800')).toBe('<b>우리 공원 👩‍👧');
  expect(withName(EMPTY_SKETCH, ' \t').board.id).toBe(EMPTY_SKETCH.board.id);
});

test('any edits leave a draft that can be saved, and whose dealt queue is solvable unless a finding says why', () => {
  const onRide = (change) => (board, n) => {
    const ride = board.rides[n % board.rides.length];
    return ride ? replacePiece(board, ride.id, change(ride, board, n)) : board;
  };
  const cellOf = (board, n) => cellsOf({ x: 0, y: 0, ...board })[n % (board.cols * board.rows)];
  const keyOf = (board, n) => piecesOf(board)[n % piecesOf(board).length]?.[0] ?? 'a';
  const place = (board, n, m) => {
    const kinds = [...RIDE_KINDS, ...RIDE_KINDS, OBSTACLE_KINDS[m % 2]];
    const brush = { kind: kinds[m % kinds.length], color: COLORS[m % 4] };
    const piece = pieceFor(board, brush, cellOf(board, n), DIRECTIONS[m % 9]);
    if (!piece.ok) return board;
    const placed = withPiece(board, piece.value);
    expect([isLaidOut(placed), keyAt(placed, cellOf(board, n)) !== undefined]).toEqual([
      isLaidOut(board),
      true,
    ]);
    return placed;
  };
  const edits = [
    ...Array(8).fill(place),
    onRide((ride, board) => turned(board, ride)),
    onRide((ride, board) => toggleRail(board, ride).value ?? ride),
    onRide(toggleMystery),
    onRide((ride, _, n) => lockedFor(ride, n % 4)),
    (board, n, m) => moved(board, keyOf(board, n), cellOf(board, m)),
    (board, n) => withoutPiece(board, keyOf(board, n)),
    (board, n, m) => resized(board, { cols: 3 + (n % 6), rows: 3 + (m % 6) }),
    (board, n, m) => ({ ...board, bays: 1 + (n % 5), plaza: 3 + (m % 4) }),
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(999), fc.nat(999)), {
    maxLength: 24,
    size: 'max',
  });
  const dealing = fc.record({
    open: fc.integer({ min: 1, max: 5 }),
    streakPercent: fc.nat(100),
    groupPercent: fc.nat(100),
  });
  const seen = { playable: 0, jammed: 0 };

  fc.assert(
    fc.property(dealing, steps, (recipe, each) => {
      let sketch = withDealing(EMPTY_SKETCH, recipe);
      for (const [edit, n, m] of each) {
        sketch = withBoard(sketch, edit(sketch.board, n, m));
        expect(sketchSchema.safeParse(JSON.parse(JSON.stringify(sketch))).success).toBe(true);
        const faults = inspect(sketch.board).filter((finding) => !isAdvice(finding));
        const isJammed = faults.some(({ code }) => code === 'jammed');
        expect(parseDraft(sketch.board).ok).toBe(faults.length === 0 || isJammed);
        if (faults.length > 0 && !isJammed) continue;
        expect(solveBoard(sketch.board).verdict).toBe(isJammed ? 'unsolvable' : 'solved');
        seen[isJammed ? 'jammed' : 'playable']++;
      }
    }),
    { ...SEEDED, numRuns: 100 },
  );
  expect(Math.min(seen.playable, seen.jammed)).toBeGreaterThan(50);
});
