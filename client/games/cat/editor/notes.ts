import { parseRoomLink, withoutSolution } from '../../../../engine/cat/link.ts';
import type { Review } from '../../../../engine/cat/review.ts';
import { LIMITS, type Room } from '../../../../engine/cat/room.ts';
import { findNearMisses } from '../../../../engine/cat/room-checks.ts';
import type { RoomProblem, RoomWarning } from '../../../../engine/cat/room-findings.ts';
import { parseDraft, parseRoom } from '../../../../engine/cat/room-schema.ts';
import { readRoomFile } from '../../../../engine/cat/room-text.ts';
import type { Finding } from '../../../../engine/level-files/finding.ts';
import { linkIn } from '../../../../engine/level-files/which-game.ts';
import { isWebAddress, wordPlace } from '../../../editor/file-problems.ts';
import type { Note } from '../../../editor/findings-list.tsx';
import type { Reading } from '../../../editor/level-files.tsx';
import { cat as t } from '../../../texts/cat.ts';
import { catEditor as words } from '../../../texts/cat-editor.ts';
import { wordFailure } from '../wording.ts';
import { draft } from './draft.ts';

/**
 * A finding about the draft, in the editor's own words, since the author may never have seen the file's field names.
 */
function wordFinding(finding: Finding<RoomProblem | RoomWarning>, room: Room): string {
  const { advice } = words();
  const cell = finding.cell ? t().cell(finding.cell) : '';
  switch (finding.code) {
    case 'not-on-floor':
      return advice.inWall(cell);
    case 'cell-taken':
      return advice.shared(cell);
    case 'no-wall':
      return advice.noWall;
    case 'solution-refused':
      return finding.refusal === 'unknown-item' ? advice.itemGone : advice.misplaced(cell);
    case 'solution-fails':
      return advice.fails(wordFailure(room, finding.failure));
    case 'stars-out-of-reach':
      return advice.outOfReach(finding.perfectMoves, finding.placed);
    case 'unknown-item-kind':
      return advice.idle(finding.kind);
    case 'near-miss':
      return [cell, wordProblem(finding, room)].filter(Boolean).join(': ');
    case 'needs-no-items':
      return advice.tooEasy;
    case 'loose-stars':
      return advice.loose(finding.perfectMoves, finding.fewest);
    case 'stars-unproven':
      return advice.unproven(finding.atLeast);
    default:
      // The other codes only occur in files, and a file that has one is never opened as a draft.
      return wordProblem(finding, room);
  }
}

export function notesOf(review: Review | 'failed'): Note[] {
  if (review === 'failed') return [{ text: words().checkFailed }];
  switch (review.verdict) {
    case 'faulty':
      return review.findings.map((finding) => ({ text: wordFinding(finding, draft.value) }));
    case 'unsolvable':
      return [
        { text: words().unsolvable },
        ...findNearMisses(draft.value).map((finding) => ({ text: wordFinding(finding, draft.value) })),
      ];
    case 'out-of-budget':
      return [{ text: words().outOfBudget(review.atLeast) }];
    case 'sound': {
      const replaced = review.replaced.map((finding) => ({
        text: words().replaced(wordFinding(finding, review.room)),
      }));
      const warnings = review.warnings.map((warning): Note => {
        const note = { text: wordFinding(warning, review.room) };
        if (warning.code !== 'loose-stars') return note;
        const { fewest, solution } = warning;
        const run = () => draft.edit((room) => ({ ...room, perfect_moves: fewest, solution }));
        return { ...note, action: { label: words().tighten, run } };
      });
      return [...replaced, ...warnings].map((note) => ({ ...note, isAdvice: true }));
    }
  }
}

/** Reads a file, or a message with a room's link. A file that fails validation can be opened to be mended, if it can be drawn. */
export async function readImport(file: Uint8Array | string): Promise<Reading<Room>> {
  const pasted = linkIn(file, LIMITS.fileBytes);
  if (pasted?.game === 'cat') {
    const link = parseRoomLink(pasted.code);
    if (link.ok) return { value: withoutSolution(link.value), notes: [] };
    return { notes: [{ text: words().link.refusals[link.error.code] }] };
  }
  const room = readRoomFile(file, parseRoom);
  if (room.ok) {
    const notes = findNearMisses(room.value).map((finding) => ({
      place: wordPlace(finding),
      text: wordProblem(finding, room.value),
      isAdvice: true,
    }));
    return { value: room.value, notes };
  }
  if (room.error.some(isWebAddress)) return { notes: [{ text: words().link.notARoom }] };
  const drawable = readRoomFile(file, parseDraft);
  const notes = room.error.map((finding) => ({
    place: wordPlace(finding),
    text: wordProblem(finding, drawable.ok ? drawable.value : {}),
  }));
  return drawable.ok ? { value: drawable.value, notes } : { notes };
}

function wordProblem(problem: RoomProblem | RoomWarning, room: Pick<Room, 'cat_name'>): string {
  return words().problem(problem, (failure) => wordFailure(room, failure));
}
