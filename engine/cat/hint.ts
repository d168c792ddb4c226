import { type Cell, sameCell } from '../core/cell.ts';
import { MOST_HINTED_STARS } from '../core/hint.ts';
import { type Placement, type Placements, solutionOf, starsFor } from './placing.ts';
import type { Item, Room } from './room.ts';
import { solveRoom, trials } from './solver.ts';
import { callCat } from './walk.ts';

/** One step from an arrangement towards a rescue. There is `none` in a room that the solver cannot clear. */
export type Hint =
  | { readonly step: 'put' | 'take-back'; readonly item: Item; readonly cell: Cell }
  | { readonly step: 'call' | 'none' };

/** Each further item multiplies the search by about the number of cells. */
const MOST_ADDED = 2;

/**
 * Builds on what the player has put down, if a little more would finish it without costing a further star. Otherwise
 * it leads to the room's own solution, first taking back what is no part of that.
 */
export function hintFor(room: Room, placements: Placements): Hint {
  if (!callCat(room, placements).failure) return { step: 'call' };
  const added = firstToAdd(room, placements);
  if (added) return { step: 'put', ...added };

  const solution = knownSolution(room);
  if (!solution) return { step: 'none' };
  const stray = placements.find((down) => !solution.some((wanted) => isAlike(down, wanted)));
  const missing = solution.find((wanted) => !placements.some((down) => isAlike(down, wanted)));
  if (stray) return { step: 'take-back', ...stray };
  const item = room.inventory.find(
    ({ id, kind }) => kind === missing?.item.kind && !placements.some((down) => down.item.id === id),
  );
  return item && missing ? { step: 'put', item, cell: missing.cell } : { step: 'none' };
}

function firstToAdd(room: Room, placements: Placements): Placement | undefined {
  for (let count = placements.length + 1; count <= placements.length + MOST_ADDED; count++) {
    if (starsFor(count, room.perfect_moves ?? count) < MOST_HINTED_STARS) break;
    for (const trial of trials(room, count, placements)) {
      if (trial.clears) return trial.placements[placements.length];
    }
  }
  return undefined;
}

function knownSolution(room: Room): Placements | undefined {
  const own = solutionOf(room);
  if (!callCat(room, own).failure) return own;
  const answer = solveRoom(room);
  return answer.verdict === 'solved' ? answer.placements : undefined;
}

/** Items of one kind can stand in for each other. */
function isAlike(a: Placement, b: Placement): boolean {
  return a.item.kind === b.item.kind && sameCell(a.cell, b.cell);
}
