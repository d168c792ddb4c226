import type { Review } from '../../../engine/cat/review.ts';
import type { Room } from '../../../engine/cat/room.ts';
import type { RoomProblem, RoomWarning } from '../../../engine/cat/room-findings.ts';
import { parseDraft, parseRoom } from '../../../engine/cat/room-schema.ts';
import { readRoomFile } from '../../../engine/cat/room-text.ts';
import type { Finding } from '../../../engine/core/finding.ts';
import { wordPlace } from '../../workshop/kit/file-problems.ts';
import type { Note } from '../../workshop/kit/findings-list.tsx';
import type { Reading } from '../../workshop/kit/level-files.tsx';
import { draft } from './draft.ts';
import { words } from './strings.ts';

function noteOf(finding: Finding<RoomProblem | RoomWarning>, room: Pick<Room, 'cat_name'>): Note {
  return { text: words().problem(finding, room), place: wordPlace(finding) };
}

export function notesOf(review: Review | 'failed'): Note[] {
  if (review === 'failed') return [{ text: words().checkFailed }];
  switch (review.verdict) {
    case 'faulty':
      return review.findings.map((finding) => noteOf(finding, draft.value));
    case 'unsolvable':
      return [{ text: words().unsolvable }];
    case 'out-of-budget':
      return [{ text: words().outOfBudget(review.atLeast) }];
    case 'sound': {
      const replaced = review.replaced
        .map((finding) => noteOf(finding, review.room))
        .map((note) => ({ ...note, text: words().replaced(note.text.replace(/\.$/, '')) }));
      const warnings = review.warnings.map((warning): Note => {
        const note = noteOf(warning, review.room);
        if (warning.code !== 'loose-stars') return note;
        const { fewest, solution } = warning;
        const run = () => draft.edit((room) => ({ ...room, perfect_moves: fewest, solution }));
        return { ...note, action: { label: words().tighten, run } };
      });
      return [...replaced, ...warnings].map((note) => ({ ...note, isAdvice: true }));
    }
  }
}

/** A file that fails validation can still be opened to be mended, if it can be drawn. */
export async function readImport(file: Uint8Array | string): Promise<Reading<Room>> {
  const room = readRoomFile(file, parseRoom);
  if (room.ok) return { value: room.value, notes: [] };
  const drawable = readRoomFile(file, parseDraft);
  const notes = room.error.map((finding) => noteOf(finding, drawable.ok ? drawable.value : {}));
  return drawable.ok ? { value: drawable.value, notes } : { notes };
}
