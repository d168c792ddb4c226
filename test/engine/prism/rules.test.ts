import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { searchFewestTaps } from '../../../engine/prism/fewest-taps.ts';
import { canTurn, KINDS, nameOf } from '../../../engine/prism/level.ts';
import { COLORS, colorOf } from '../../../engine/prism/light.ts';
import { starsFor, trace, turnsAfter } from '../../../engine/prism/rules.ts';
import { findSolutions } from '../../../engine/prism/solutions.ts';
import { draw } from './support.ts';

/** The light on each crystal in reading order, with `-` for none. */
function landed(board) {
  const { received } = trace(board);
  return board.pieces
    .flatMap(({ kind }, index) => (kind === 'crystal' ? (colorOf(received[index]) ?? '-') : []))
    .join('');
}

describe('light', () => {
  it.each([
    ['stops at a crystal', ['R> R R'], 'R-'],
    ['stops at a wall', ['R> # R'], '-'],
    ['stops at another source', ['R> B^ R'], '-'],
    ['turns at both sides of a mirror', ['. R .', 'R> / B<', '. B .'], 'RB'],
    ['turns the other way at the other lean', ['. R .', 'R> ` B<', '. B .'], 'BR'],
    ['both passes and turns at a splitter', ['. G .', 'G> s/ G', '. G .'], 'GG-'],
    ['keeps only what a filter shares with it', ['W> fY Y', 'C> fY G', 'B> fY B'], 'YG-'],
    ['is dispersed by a prism', ['. R .', 'W> p> G', '. B .'], 'RGB'],
    ['loses the primary whose face it enters by', ['. G .', 'W> p^ B', '. R .'], 'GB-'],
    ['gives a prism only the primaries it has', ['. R .', 'M> p> G', '. B .'], 'R-B'],
    ['mixes in a crystal', ['R> W G<', '. B^ .'], 'W'],
    ['mixes in a splitter', ['. Y .', 'R> s/ Y', '. G^ .'], 'YY'],
    ['does not mix where beams cross', ['. G .', 'R> . R', '. G^ .'], 'GR'],
    ['comes out of a loop', ['. / `', 'R> s/ /', '. R .'], 'R'],
  ])('%s', (_, lines, expected) => expect(landed(draw(...lines))).toBe(expected));

  it.each([
    ['exactly its colour', ['R> Y G<'], true],
    ['too little', ['R> Y .'], false],
    ['too much', ['W> Y .'], false],
    ['one crystal of two', ['R> R R'], false],
  ])('judges %s', (_, lines, expected) => expect(trace(draw(...lines)).isSolved).toBe(expected));

  it('reports the cells that a beam crosses, up to a piece or the rim', () => {
    const { beams } = trace(draw('R> . . `', '. . . .'));
    expect(beams.map(({ cells, heading, to }) => [cells.map(nameOf).join(), heading, to])).toEqual([
      ['b1,c1', 1, 1],
      ['d2', 2, undefined],
    ]);
  });
});

const PRIMARIES = { R: 'R', G: 'G', B: 'B', Y: 'RG', M: 'RB', C: 'GB', W: 'RGB' };
const vectorOf = (turn) =>
  [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ][turn % 4];

/** The rules again, sharing no code: one primary at a time, cell by cell, with vectors. */
function slowLight({ cols, rows, pieces }, turns) {
  const got = pieces.map(() => new Set());
  const seen = new Set();
  function travel([fromX, fromY], [dx, dy], primary) {
    const [x, y] = [fromX + dx, fromY + dy];
    const key = `${[x, y, dx, dy, primary]}`;
    if (x < 0 || y < 0 || x >= cols || y >= rows || seen.has(key)) return;
    seen.add(key);
    const index = pieces.findIndex(({ at }) => at[0] === x && at[1] === y);
    const { kind = 'floor', color } = pieces[index] ?? {};
    got[index]?.add(primary);
    const go = (vector) => travel([x, y], vector, primary);
    if (kind === 'floor' || kind === 'splitter') go([dx, dy]);
    if (kind === 'filter' && PRIMARIES[color].includes(primary)) go([dx, dy]);
    if (kind === 'mirror' || kind === 'splitter') go(turns[index] % 2 ? [dy, dx] : [-dy, -dx]);
    if (kind !== 'prism') return;
    const face = vectorOf(turns[index] + { R: 3, G: 0, B: 1 }[primary]);
    if (face[0] !== -dx || face[1] !== -dy) go(face);
  }
  pieces.forEach(({ kind, at, color }, index) => {
    if (kind === 'source')
      for (const primary of PRIMARIES[color]) travel(at, vectorOf(turns[index]), primary);
  });
  return got.map((set) => [...'RGB'].filter((primary) => set.has(primary)).join(''));
}

const boards = (side, most) =>
  fc
    .uniqueArray(
      fc.record({
        kind: fc.constantFrom(...Object.keys(KINDS), 'source', 'splitter'),
        at: fc.tuple(fc.nat(side - 1), fc.nat(side - 1)),
        color: fc.constantFrom(...COLORS),
        turn: fc.nat(3),
        fixed: fc.boolean(),
      }),
      { selector: ({ at }) => `${at}`, minLength: most - 2, maxLength: most },
    )
    .map((pieces) => ({ cols: side, rows: side, pieces }));

describe('on random boards', () => {
  it('the optics agree with a walk cell by cell', () => {
    const agrees = (board) => {
      const { received } = trace(board);
      expect(received.map((light) => PRIMARIES[colorOf(light)] ?? '')).toEqual(
        slowLight(board, turnsAfter(board)),
      );
    };
    fc.assert(fc.property(boards(5, 16), agrees), { seed: 7, numRuns: 400 });
  });

  it('both searches agree with trying all four turns of every piece', () => {
    const counts = new Set();
    const agrees = (random) => {
      // The crystals take the colours that one combination gives them, so that most boards can be solved.
      const { received } = trace(
        random,
        turnsAfter(random).map((turn, index) => turn + (canTurn(random.pieces[index]) ? index : 0)),
      );
      const pieces = random.pieces.map((piece, index) =>
        piece.kind === 'crystal' ? { ...piece, color: colorOf(received[index]) ?? 'W' } : piece,
      );
      const board = { ...random, pieces };
      const paths = pieces.reduce(
        (all, piece, index) =>
          canTurn(piece)
            ? all.flatMap((taps) => [0, 1, 2, 3].map((times) => [...taps, ...Array(times).fill(index)]))
            : all,
        [[]],
      );
      const solving = paths.filter((taps) => trace(board, turnsAfter(board, taps)).isSolved);
      const looks = new Set(
        solving.map(
          (taps) =>
            `${turnsAfter(board, taps).map((turn, index) => turn % KINDS[pieces[index].kind].period)}`,
        ),
      );
      expect(findSolutions(board)).toHaveLength(Math.min(2, looks.size));
      expect(searchFewestTaps(board)).toBe(
        looks.size > 0 ? Math.min(...solving.map(({ length }) => length)) : undefined,
      );
      counts.add(Math.min(2, looks.size));
    };
    fc.assert(fc.property(boards(3, 6), agrees), { seed: 7, numRuns: 300 });
    expect([...counts].sort()).toEqual([0, 1, 2]);
  });
});

it.each([
  [3, 3, 3],
  [4, 3, 2],
  [7, 3, 2],
  [8, 3, 1],
  [21, 14, 2],
  [22, 14, 1],
])('%i taps where %i would do earn %i stars', (taps, fewest, stars) =>
  expect(starsFor(taps, fewest)).toBe(stars),
);
