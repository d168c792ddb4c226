import type { Cell } from '../../core/cell.ts';
import type { Random } from '../../core/random.ts';
import type { Board, Piece } from '../level.ts';
import { trace } from '../rules.ts';
import { appealOf, type Sketch, sketchOf } from './spots.ts';

/** A splitter in mid-beam is rare, and the better puzzle: its turn is decided by the wall alone. */
const MID_BEAM_APPEAL = 1000;

/**
 * Adds up to so many walls to a solved board, each with a splitter whose unused branch it catches. The splitter takes a mirror's
 * place or stands in mid-beam, and only where that branch would spoil a crystal, so the wall is needed.
 */
export function addWalls(solved: Sketch, walls: number, random: Random): Board {
  const { cols, rows, pieces, spots } = solved;
  if (walls === 0) return { cols, rows, pieces };
  const options = [
    ...pieces.flatMap(({ kind, at }, index) =>
      kind === 'mirror' ? walledSplitters({ cols, rows, pieces: pieces.toSpliced(index, 1) }, at, 1) : [],
    ),
    ...spots.flatMap(({ at }) => walledSplitters(solved, at, MID_BEAM_APPEAL)),
  ];
  const chosen = random.pickWeighted(options)?.board;
  return chosen ? addWalls(sketchOf(chosen, chosen.pieces), walls - 1, random) : { cols, rows, pieces };
}

/** The solved boards that a splitter at a cell makes with a wall, if it makes none without. */
function walledSplitters({ cols, rows, pieces }: Board, at: Cell, appeal: number) {
  const plus = (...added: Piece[]): Board => ({ cols, rows, pieces: [...pieces, ...added] });
  const options: { readonly board: Board; readonly weight: number }[] = [];
  const pictures = [];
  for (const turn of [0, 1]) {
    const splitter: Piece = { kind: 'splitter', at, turn };
    const { isSolved, beams } = trace(plus(splitter));
    if (isSolved) return [];
    pictures.push({
      splitter,
      branches: beams.filter(({ from, to }) => from === pieces.length && to !== undefined),
    });
  }
  for (const { splitter, branches } of pictures) {
    for (const cell of branches.flatMap(({ cells }) => cells)) {
      const board = plus(splitter, { kind: 'wall', at: cell });
      if (trace(board).isSolved) options.push({ board, weight: appeal * appealOf(plus(splitter), cell) });
    }
  }
  return options;
}
