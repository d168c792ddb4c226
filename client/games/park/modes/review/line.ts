import { ok, present, type Result } from '../../../../../engine/core/result.ts';
import type { Board } from '../../../../../engine/park/level.ts';
import { type Move, parseMove, splitMoves } from '../../../../../engine/park/moves.ts';
import type { Refusal } from '../../../../../engine/park/refusal.ts';
import { applyMove, startRun } from '../../../../../engine/park/rules.ts';
import type { Step } from '../../../../../engine/park/state.ts';

/** A list of moves and a current position in it. Scrubbing, undo and redo only change that position. */
export interface Line {
  readonly moves: readonly Move[];
  /** The start, and then what each move led to. */
  readonly steps: readonly Step[];
  /** How many of the moves have been played. */
  readonly at: number;
}

/** The line of a run, at its start. */
export function lineOf(board: Board, moves: string): Result<Line, Refusal> {
  let line: Line = { moves: [], steps: [startRun(board)], at: 0 };
  for (const word of splitMoves(moves)) {
    const move = parseMove(word);
    const next = move.ok ? extend(line, move.value) : move;
    if (!next.ok) return next;
    line = next.value;
  }
  return ok({ ...line, at: 0 });
}

export function currentStep({ steps, at }: Line): Step {
  return present(steps[at], `step ${at} of the line`);
}

/** The line without the moves after its current position. */
export function cut({ moves, steps, at }: Line): Line {
  return { moves: moves.slice(0, at), steps: steps.slice(0, at + 1), at };
}

/** Plays a move from the current position, and drops the moves that came after it. */
export function extend(line: Line, move: Move): Result<Line, Refusal> {
  const step = applyMove(currentStep(line).state, move);
  if (!step.ok) return step;
  const { moves, steps, at } = cut(line);
  return ok({ moves: [...moves, move], steps: [...steps, step.value], at: at + 1 });
}
