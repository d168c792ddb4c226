import type { Draft, Level } from '../level.ts';
import type { ParkFinding } from '../level-findings.ts';
import { proveLevel } from '../level-proof.ts';
import { clearsOf, measureBoard } from '../solver/bot.ts';
import { slideNeedOf } from '../solver/solve.ts';

/** What the solver and the bot make of a board. Whatever the budget does not cover is `unknown`, never guessed. */
export interface Report {
  readonly solvable: 'yes' | 'no' | 'unknown';
  /** Present once it is proven, with its fewest bays. */
  readonly level?: Level;
  /** Why it is not proven. */
  readonly findings: readonly ParkFinding[];
  /** What sliding saves. */
  readonly slides: ReturnType<typeof slideNeedOf> | 'no-rails';
  readonly bot: { readonly plays: number; readonly clears: number };
}

/** Takes a board that passes `parseDraft`. Each of its two searches gets the solver's whole budget. */
export function reportOn(board: Draft): Report {
  const record = measureBoard(board);
  const bot = { plays: record.plays, clears: clearsOf(record) };
  const hasRails = board.rides.some(({ rail }) => rail);
  const proof = proveLevel(board);
  if (proof.ok) {
    const slides = hasRails ? slideNeedOf(board, proof.value.minBays) : 'no-rails';
    return { solvable: 'yes', level: proof.value, findings: [], slides, bot };
  }
  const isUnsolvable = proof.error.some(({ code }) => code === 'unsolvable');
  // A play that the bot cleared shows that the park can be, though not with how few bays.
  const solvable = isUnsolvable ? 'no' : bot.clears > 0 ? 'yes' : 'unknown';
  return { solvable, findings: proof.error, slides: hasRails ? 'unknown' : 'no-rails', bot };
}
