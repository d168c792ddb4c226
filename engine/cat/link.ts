import { ok, type Result, refuse } from '../core/result.ts';
import {
  LINK_PATHS,
  type LinkRefusal,
  MAX_CODE_LENGTH,
  readCode,
  writeCode,
} from '../level-files/link-code.ts';
import { readV1, writeV1 } from './link-v1.ts';
import type { FinishedRoom, Room } from './room.ts';
import type { RoomFinding } from './room-findings.ts';
import { parseRoom } from './room-schema.ts';

const VERSION = '1';

/**
 * A valid room as a path and a fragment, which browsers never send to the server. A room with hundreds of characters
 * in its names and labels has no link.
 */
export function formatRoomLink(room: FinishedRoom): string | undefined {
  const code = writeCode(VERSION, (writer) => writeV1(writer, room));
  return code.length > MAX_CODE_LENGTH ? undefined : `${LINK_PATHS.cat}#${code}`;
}

/** Reads and validates a link's fragment. The link's own solution proves the room, so nothing is searched. */
export function parseRoomLink(fragment: string): Result<FinishedRoom, LinkRefusal<RoomFinding>> {
  const room = readCode(fragment, VERSION, readV1);
  if (!room.ok) return room;
  const valid = parseRoom(room.value);
  return valid.ok ? ok(valid.value) : refuse({ code: 'invalid', findings: valid.error });
}

/** What the editor gets of a linked room: the puzzle, and not its author's answer. */
export function withoutSolution({ perfect_moves, solution, ...room }: Room): Room {
  return room;
}
