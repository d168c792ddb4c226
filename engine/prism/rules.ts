import type { Cell } from '../core/cell.ts';
import { isInside } from '../core/cell.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { type Board, canTurn, nameOf, stepFrom } from './level.ts';
import type { Light } from './light.ts';
import { OFF_BOARD, Optics, type Turns } from './optics.ts';

/** Light on its way from one piece to the next. Pieces are named by their index. */
export interface Beam {
  readonly from: number;
  /** Left out when it leaves the board. */
  readonly to: number | undefined;
  readonly heading: number;
  readonly light: Light;
  /** The empty cells it crosses, in order. */
  readonly cells: readonly Cell[];
}

export interface Picture {
  readonly beams: readonly Beam[];
  /** All the light on each piece. */
  readonly received: readonly Light[];
  readonly isSolved: boolean;
}

/** The turns after some taps, each a quarter turn clockwise of the piece with that index. */
export function turnsAfter({ pieces }: Board, taps: readonly number[] = []): number[] {
  return pieces.map(({ turn = 0 }, index) => turn + taps.filter((tap) => tap === index).length);
}

export function trace(board: Board, turns: Turns = turnsAfter(board)): Picture {
  const optics = new Optics(board);
  const isSolved = optics.shine(turns);
  const beams: Beam[] = [];
  board.pieces.forEach(({ at }, from) => {
    for (let heading = 0; heading < 4; heading++) {
      const light = optics.leaving[from * 4 + heading];
      if (!light) continue;
      const met = optics.meets[from * 4 + heading];
      const to = met === OFF_BOARD ? undefined : met;
      const end = to === undefined ? undefined : board.pieces[to]?.at;
      beams.push({ from, to, heading, light, cells: cellsBetween(board, at, heading, end) });
    }
  });
  return { beams, received: [...optics.received], isSolved };
}

function cellsBetween(board: Board, start: Cell, heading: number, end: Cell | undefined): Cell[] {
  const cells: Cell[] = [];
  for (let cell = stepFrom(start, heading); isInside(board, cell); cell = stepFrom(cell, heading)) {
    if (cell[0] === end?.[0] && cell[1] === end[1]) break;
    cells.push(cell);
  }
  return cells;
}

/** A word that names no piece that turns. `number` counts from 1. */
export interface BadTap {
  readonly number: number;
  readonly word: string;
}

export function parseTaps({ pieces }: Board, text: string): Result<number[], BadTap> {
  const words = text.split(/\s+/).filter(Boolean);
  const byName = new Map(
    pieces.flatMap((piece, index) => (canTurn(piece) ? [[nameOf(piece.at), index]] : [])),
  );
  const taps = words.map((word) => byName.get(word) ?? -1);
  const bad = taps.indexOf(-1);
  return bad < 0 ? ok(taps) : refuse({ number: bad + 1, word: words[bad] ?? '' });
}

export function formatTaps({ pieces }: Board, taps: readonly number[]): string {
  return taps.flatMap((tap) => (pieces[tap] ? nameOf(pieces[tap].at) : [])).join(' ');
}

/**
 * Three stars are "Perfect". Two allow half as many taps again, and at least four more, which is what one extra tap on
 * a four-way piece costs.
 */
export function starsFor(taps: number, fewest: number): number {
  if (taps <= fewest) return 3;
  return taps <= fewest + Math.max(4, fewest / 2) ? 2 : 1;
}
