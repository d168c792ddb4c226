import { ok, type Result, refuse } from '../../engine/core/result.ts';
import { quote } from '../../engine/level-files/finding.ts';
import type { Puzzle } from '../../engine/park/level.ts';
import { boosterOf, parseMove, splitMoves } from '../../engine/park/moves.ts';
import { describeReplayFailure } from '../../engine/park/refusal.ts';
import { replay } from '../../engine/park/replay.ts';
import { MAX_RUN_MS, MIN_MS_PER_MOVE, type Score, starsOf } from '../../engine/park/score.ts';
import { isCleared } from '../../engine/park/state.ts';
import type { ApiRefusal } from '../http/errors.ts';
import type { TimedMoves } from './entry-queries.ts';

export const MAX_MOVES = 1000;

/** Replays a run and works out its score. Only the times are taken on trust. */
export function judgeRun(
  puzzle: Puzzle,
  { moves, times }: TimedMoves,
): Result<{ score: Score; run: TimedMoves }, ApiRefusal> {
  const words = splitMoves(moves);
  if (Math.max(words.length, times.length) > MAX_MOVES) {
    return refuse({ code: 'too-many-moves', message: `A run has at most ${MAX_MOVES} moves.` });
  }
  const badTimes = checkTimes(times, words.length);
  if (badTimes) return refuse({ code: 'bad-times', message: badTimes });

  const boosted = words.findIndex(isBooster);
  if (boosted >= 0) {
    const message = `The daily park allows no boosters, but move ${boosted + 1} (${quote(words[boosted])}) is one.`;
    return refuse({ code: 'booster-used', message });
  }
  const end = replay(puzzle, moves);
  if (!end.ok)
    return refuse({
      code: 'illegal-move',
      message: `The replay fails: ${describeReplayFailure(end.error)}.`,
    });
  if (!isCleared(end.value)) {
    return refuse({
      code: 'not-cleared',
      message:
        words.length === 0
          ? 'The park is not cleared: the run ends before move 1.'
          : `The park is not cleared after move ${words.length}, the last.`,
    });
  }
  const score = { stars: starsOf(end.value, puzzle.target), peak: end.value.peak, ms: times.at(-1) ?? 0 };
  return ok({ score, run: { moves: words.join(' '), times } });
}

function isBooster(word: string): boolean {
  const move = parseMove(word);
  return move.ok && boosterOf(move.value) !== undefined;
}

function checkTimes(times: readonly number[], moves: number): string | undefined {
  if (times.length !== moves)
    return `There must be one time a move, but there are ${times.length} for ${moves}.`;
  if ((times[0] ?? 0) < 0) return `A time cannot be negative, but that of move 1 is ${times[0]}.`;
  const backwards = times.findIndex((ms, index) => ms < (times[index - 1] ?? 0));
  if (backwards >= 0) return `The clock goes backwards at move ${backwards + 1}.`;
  const ms = times.at(-1) ?? 0;
  if (ms < MIN_MS_PER_MOVE * moves)
    return `${moves} moves take at least ${MIN_MS_PER_MOVE * moves} ms, not ${ms}.`;
  return ms > MAX_RUN_MS ? `A run takes at most ${MAX_RUN_MS} ms, not ${ms}.` : undefined;
}
