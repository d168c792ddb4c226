import { readFileSync } from 'node:fs';
import { levelId } from '../../../engine/prism/chapters.ts';
import type { Board, Level, Piece } from '../../../engine/prism/level.ts';
import { parseTaps, turnsAfter } from '../../../engine/prism/rules.ts';

export const levelText = (number: number): string =>
  readFileSync(`levels/prism/${levelId(number)}.json`, 'utf8');
export const readLevel = (number: number): Level => JSON.parse(levelText(number));

/** A level with its pieces turned as its solution leaves them. */
export function answerOf(level: Level): Board {
  const taps = parseTaps(level, level.solution);
  const turns = turnsAfter(level, taps.ok ? taps.value : []);
  return { ...level, pieces: level.pieces.map((piece, index) => ({ ...piece, turn: turns[index] })) };
}

const ARROWS = '^>v<';
const PLAIN: Record<string, Omit<Piece, 'at'>> = {
  '/': { kind: 'mirror', turn: 0 },
  '`': { kind: 'mirror', turn: 1 },
  's/': { kind: 'splitter', turn: 0 },
  's`': { kind: 'splitter', turn: 1 },
  '#': { kind: 'wall' },
};

/** A board from rows of words: `R>` a bolted source, `/` and `` ` `` mirrors, `s/` a splitter, `p^` a prism, `fR` a filter, `#` a wall, `R` a crystal. */
export function draw(...lines: string[]): Board {
  const grid = lines.map((line) => line.trim().split(/\s+/));
  const pieces = grid.flatMap((words, y) =>
    words.flatMap((word, x) => (word === '.' ? [] : ({ ...pieceOf(word), at: [x, y] } as Piece))),
  );
  return { cols: grid[0]?.length ?? 0, rows: grid.length, pieces };
}

function pieceOf(word: string) {
  const [first, second = ''] = word;
  if (PLAIN[word]) return PLAIN[word];
  if (first === 'p') return { kind: 'prism', turn: ARROWS.indexOf(second) };
  if (first === 'f') return { kind: 'filter', color: second };
  if (!second) return { kind: 'crystal', color: first };
  return { kind: 'source', color: first, turn: ARROWS.indexOf(second), fixed: true };
}
