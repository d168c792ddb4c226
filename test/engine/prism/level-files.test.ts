import { describe, expect, it } from 'vitest';
import { prism } from '../../../cli/games/prism.ts';
import { formatReport } from '../../../cli/level-files.ts';
import { openLevelFile } from '../../../engine/level-files/level-file.ts';
import { formatLevel } from '../../../engine/prism/level-text.ts';
import { draw, levelText } from './support.ts';

/** What `bustle-park check` says of a text. */
function check(text) {
  const checked = prism.check(openLevelFile(text, 65_536).value, {});
  return checked.ok ? [checked.value.summary] : checked.error.map((report) => formatReport('f', report));
}

const fileOf = (board, more = {}) => formatLevel({ format: 1, game: 'prism', id: 'x', ...board, ...more });
const board = draw('R> / .', '. ` R');
const withPiece = (index, change) => ({
  ...board,
  pieces: board.pieces.with(index, { ...board.pieces[index], ...change }),
});

it('works out the taps and the solution of a draft', () => {
  expect(check(fileOf(board))).toEqual(['one solution, taps 1, solution "b1"']);
});

it('forgives letter case, stray spaces and Windows line ends', () => {
  const text = levelText(240);
  const typed = `\uFEFF${text.toUpperCase().replaceAll('TRUE', 'true').replaceAll('": "', '": " ').replaceAll('\n', '\r\n')}`;
  expect(check(typed)).toEqual(check(text));
  expect(check(text)[0]).toMatch(/^one solution/);
});

describe('validation names the line, the field and the cause', () => {
  const crowded = draw('R> / / / / / / / /', '/ / / / / / / / /', '/ . . . . . . . B');
  it.each([
    [fileOf({ ...board, cols: 10 }), 'f:3: cols: must be at most 9, not 10'],
    [fileOf(withPiece(1, { kind: 'lens' })), 'f:6: pieces[1].kind: must be source, mirror'],
    [fileOf(board).replace('"turn": 0', '"trun": 0'), 'f:6: pieces[1].trun: is not a field here'],
    [fileOf(withPiece(3, { color: undefined })), 'f:8: pieces[3].color: is missing'],
    [fileOf(withPiece(1, { turn: undefined })), 'f:6: pieces[1].turn: is missing'],
    [fileOf(withPiece(1, { color: 'R' })), 'f:6: pieces[1].color: means nothing for a mirror'],
    [fileOf(withPiece(3, { at: [3, 1] })), 'f:8: pieces[3].at: is outside the 3 × 2 board'],
    [fileOf(withPiece(3, { at: [1, 0] })), 'f:8: pieces[3].at: is already taken by pieces[1]'],
    [fileOf(draw('R> /')), 'f:4: pieces: must include a crystal'],
    [fileOf(draw('R /')), 'f:4: pieces: must include a source'],
    [fileOf(withPiece(1, { turn: 3 })), 'f:4: pieces: already light every crystal'],
    [
      fileOf(board, { solution: 'b1 a1' }),
      'f:10: solution: tap 2, "a1", is not the cell of a piece that turns',
    ],
    [fileOf(board, { solution: 'b1 '.repeat(201) }), 'f:10: solution: must have at most 200 taps, not 201'],
    [
      fileOf(board, { solution: 'b2' }),
      'f:10: solution: leaves the crystal at c2 without exactly its colour',
    ],
    [fileOf(crowded), 'f:4: pieces: have more than 200000 combinations'],
    [fileOf(withPiece(3, { color: 'B' })), 'f:4: pieces: have no combination of turns'],
    [
      fileOf(draw('R> / .', '/ ` R')),
      'f:4: pieces: must have one solution, but "b1" and "b1 a2" both solve it',
    ],
    [fileOf(board, { taps: 2 }), 'f:10: taps: says 2, but the fewest taps that solve it are 1'],
    [
      fileOf(board, { solution: 'b1 b2 b2' }),
      'f:10: solution: says 3, but the fewest taps that solve it are 1',
    ],
  ])('%#: $1', (text, message) => expect(check(text)).toEqual([expect.stringContaining(message)]));

  it('and reports only the first stage that fails', () => {
    const text = fileOf(withPiece(3, { at: [7, 7] }), { taps: 9, solution: 'z9' });
    expect(check(text)).toEqual([expect.stringContaining('is outside')]);
  });
});
