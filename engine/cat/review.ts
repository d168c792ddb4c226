import type { Finding } from '../level-files/finding.ts';
import { cellsById, type Placements } from './placing.ts';
import type { FinishedRoom, Room } from './room.ts';
import { checkPieces, findAdvice, findWarnings } from './room-checks.ts';
import type { RoomFinding, RoomWarning } from './room-findings.ts';
import { parseRoom } from './room-schema.ts';
import { solveRoom } from './solver.ts';

/** What an editor needs to know about a draft. */
export type Review =
  | { readonly verdict: 'faulty'; readonly findings: readonly RoomFinding[] }
  | { readonly verdict: 'unsolvable' }
  | { readonly verdict: 'out-of-budget'; readonly atLeast: number }
  | {
      readonly verdict: 'sound';
      readonly room: FinishedRoom;
      /** Why the solver's solution and `perfect_moves` replaced the draft's own, if they did. */
      readonly replaced: readonly RoomFinding[];
      readonly warnings: readonly Finding<RoomWarning>[];
    };

function withSolution(room: Room, placements: Placements): FinishedRoom {
  return { ...room, perfect_moves: placements.length, solution: cellsById(placements) };
}

/** An author's solution and `perfect_moves` are kept while they pass validation. Otherwise the solver supplies them. */
export function reviewDraft(draft: Room): Review {
  const findings = checkPieces(draft);
  if (findings.length > 0) return { verdict: 'faulty', findings };
  const own = parseRoom(draft);
  if (own.ok) return { verdict: 'sound', room: own.value, replaced: [], warnings: findWarnings(own.value) };
  const answer = solveRoom(draft);
  if (answer.verdict !== 'solved') return answer;
  return {
    verdict: 'sound',
    room: withSolution(draft, answer.placements),
    replaced: own.error.filter(({ code }) => code !== 'missing-field' && code !== 'near-miss'),
    warnings: findAdvice(draft),
  };
}

/**
 * What a cleared test play adds to a draft: a solution, where the solver could not find one as short. The draft's
 * own `perfect_moves` stays, unless no known solution reaches it.
 */
export function withTestPlay(draft: Room, review: Review, placements: Placements): Room {
  const isBestKnown =
    review.verdict === 'sound'
      ? review.warnings.some(({ code }) => code === 'stars-unproven') &&
        placements.length < Object.keys(review.room.solution).length
      : review.verdict === 'out-of-budget';
  const perfectMoves = Math.max(draft.perfect_moves ?? 0, placements.length);
  const cleared = { ...draft, perfect_moves: perfectMoves, solution: cellsById(placements) };
  // Another tab may have changed the draft during the play.
  return isBestKnown && parseRoom(cleared).ok ? cleared : draft;
}
