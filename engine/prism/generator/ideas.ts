import type { Idea } from '../chapters.ts';
import type { Board, Kind } from '../level.ts';
import { WHITE } from '../light.ts';
import { type Beam, trace } from '../rules.ts';

/** Whether a solved board puts a chapter's idea to work. Each asks which piece light reaches, and on what heading. */
export const USES_IDEA: Readonly<Record<Idea, (answer: Board) => boolean>> = {
  mirrors: (answer) => some(answer, 'mirror', (into) => into.length > 0),
  splitters: (answer) =>
    some(answer, 'splitter', (_, out) => out.filter(({ to }) => to !== undefined).length > 1),
  filters: (answer) => indicesOf(answer, 'filter').some((index) => isNeeded(answer, index)),
  prisms: (answer) =>
    some(answer, 'prism', (into, out) => out.length === 3 && into.some(({ light }) => light === WHITE)),
  mixing: (answer) =>
    some(answer, 'crystal', (into) => isNewLight(sumOf(into), into)) ||
    some(answer, 'splitter', (into, out) => out.some(({ light }) => isNewLight(light, into))),
  walls: (answer) => indicesOf(answer, 'wall').some((index) => isNeeded(answer, index)),
};

export function turnsABeam(answer: Board): boolean {
  const { beams } = trace(answer);
  return beams.some((into) => beams.some((out) => out.from === into.to && (out.heading ^ into.heading) & 1));
}

/** Whether a piece does nothing for the answer: no light reaches it, or it is a filter that could be taken away. */
export function hasIdlePiece(answer: Board): boolean {
  const { received } = trace(answer);
  return answer.pieces.some(({ kind }, index) =>
    kind === 'filter' ? !isNeeded(answer, index) : kind !== 'source' && !received[index],
  );
}

function isNeeded(answer: Board, index: number): boolean {
  return !trace({ ...answer, pieces: answer.pieces.toSpliced(index, 1) }).isSolved;
}

function indicesOf({ pieces }: Board, kind: Kind): number[] {
  return pieces.flatMap((piece, index) => (piece.kind === kind ? index : []));
}

function some(answer: Board, kind: Kind, test: (into: Beam[], out: Beam[]) => boolean): boolean {
  const { beams } = trace(answer);
  return indicesOf(answer, kind).some((index) =>
    test(
      beams.filter(({ to }) => to === index),
      beams.filter(({ from }) => from === index),
    ),
  );
}

const sumOf = (beams: readonly Beam[]): number => beams.reduce((sum, { light }) => sum | light, 0);

function isNewLight(light: number, from: readonly Beam[]): boolean {
  return from.length > 1 && from.every((beam) => beam.light !== light);
}
