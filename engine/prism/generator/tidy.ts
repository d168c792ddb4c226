import type { Piece } from '../level.ts';
import { type Beam, trace } from '../rules.ts';
import type { Sketch } from './spots.ts';

/** Whether a sketch is worth going on with: each beam can be read and used, and each piece does something. */
export function isTidy(sketch: Sketch): boolean {
  return (
    sketch.beams.every((beam) => isUseful(sketch, beam)) &&
    sketch.pieces.every((piece, index) => isAtWork(sketch, piece, index))
  );
}

/** It has room for a crystal, or it reaches a piece without dying in a source or meeting a beam head on. */
function isUseful({ pieces, beams, spots }: Sketch, beam: Beam): boolean {
  const { from, to } = beam;
  if (to === undefined) return spots.some((spot) => spot.isSpare && spot.beams.includes(beam));
  return pieces[to]?.kind !== 'source' && !beams.some((other) => other.from === to && other.to === from);
}

function isAtWork(sketch: Sketch, { kind }: Piece, index: number): boolean {
  const { cols, rows, pieces, beams } = sketch;
  if (!beams.some(({ from }) => from === index)) return false;
  // A stronger filter further on would do this one's work.
  return (
    kind !== 'filter' ||
    spareLight(trace({ cols, rows, pieces: pieces.toSpliced(index, 1) }).beams) > spareLight(beams)
  );
}

/** Grows with every primary in the beams that the crystals will get. */
function spareLight(beams: readonly Beam[]): number {
  return beams.reduce((sum, { to, light }) => (to === undefined ? sum + light : sum), 0);
}
