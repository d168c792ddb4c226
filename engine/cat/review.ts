import type { Finding } from '../core/finding.ts';
import { cellsById, type Placements } from './placing.ts';
import type { FinishedRoom, Room } from './room.ts';
import { checkPieces, findWarnings, unknownKinds } from './room-checks.ts';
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
      /** Why the draft's own solution and stars gave way to the solver's, if it had them and they did. */
      readonly replaced: readonly RoomFinding[];
      readonly warnings: readonly Finding<RoomWarning>[];
    };

export function withSolution(room: Room, placements: Placements): FinishedRoom {
  return { ...room, perfect_moves: placements.length, solution: cellsById(placements) };
}

/** An author's solution and stars are kept for as long as they are true. Otherwise the solver supplies them. */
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
    replaced: own.error.filter(({ code }) => code !== 'missing-field'),
    warnings: unknownKinds(draft),
  };
}
