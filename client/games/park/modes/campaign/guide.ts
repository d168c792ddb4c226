import type { Level } from '../../../../../engine/park/level.ts';
import { type Move, parseMove, splitMoves } from '../../../../../engine/park/moves.ts';
import { applyMove } from '../../../../../engine/park/rules.ts';
import type { Mode } from '../mode.ts';

const FIRST_RAIL_LEVEL = 6;

/** The hand that teaches sending in the first level, and sliding in the first with a rail. */
export function guideFor(number: number, level: Level): Mode['guide'] {
  const words = splitMoves(level.solution);
  const solution = words.map(parseMove).flatMap((move): Move[] => (move.ok ? [move.value] : []));
  // A player who strays from the solution is led on by the first of its moves that can be made.
  if (number === 1) return (state) => solution.find((move) => applyMove(state, move).ok) ?? null;
  if (number !== FIRST_RAIL_LEVEL) return undefined;

  const firstSlide = solution.findIndex((move) => move.type === 'slide');
  return (_state, moves) => {
    const isFollowing = moves.length <= firstSlide && moves.every((word, index) => word === words[index]);
    return (isFollowing && solution[moves.length]) || null;
  };
}
