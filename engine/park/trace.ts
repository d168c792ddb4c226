import type { Board } from './level.ts';
import { parseMove, splitMoves } from './moves.ts';
import { applyMove, startRun } from './rules.ts';
import { countParked } from './state.ts';

const STRETCHES = 10;

/**
 * The most bays in use in each tenth of a run. It tells how the run went and nothing of how to repeat it: slides are
 * left out, and no ride or colour shows. Moves that the board refuses give no trace.
 */
export function bayTrace(board: Board, moves: string): number[] {
  let { state } = startRun(board);
  const inUse: number[] = [];
  for (const word of splitMoves(moves)) {
    const move = parseMove(word);
    const step = move.ok ? applyMove(state, move.value) : move;
    if (!step.ok) return [];
    // A ride takes its bay even if it fills and leaves at once, which is how the peak counts too.
    if (step.value.events.some(({ type }) => type === 'parked')) inUse.push(countParked(state.bays) + 1);
    state = step.value.state;
  }
  const length = Math.min(STRETCHES, inUse.length);
  const edge = (index: number): number => Math.floor((index * inUse.length) / length);
  return Array.from({ length }, (_, index) => Math.max(...inUse.slice(edge(index), edge(index + 1))));
}
