import type { Result } from '../core/result.ts';
import type { Place } from '../level-files/finding.ts';
import { layOutJson } from '../level-files/json-layout.ts';
import { openLevelFile } from '../level-files/level-file.ts';
import type { JsonNode } from '../level-files/read-json.ts';
import {
  KEEPS_OTHERS,
  keepCase,
  lowerCase,
  parseRespelled,
  respell,
  type Spelling,
  verbatim,
} from '../level-files/spelling.ts';
import { LIMITS, type Room } from './room.ts';
import type { RoomFinding } from './room-findings.ts';

/** Ids must match the keys of `solution`, which are kept exactly as written, so ids are too. */
const ITEM: Spelling = { id: verbatim, kind: lowerCase, label: verbatim, [KEEPS_OTHERS]: true };

const SPELLING: Spelling = {
  id: verbatim,
  chapter: verbatim,
  cat_name: verbatim,
  cols: keepCase,
  rows: keepCase,
  cat: keepCase,
  exit: keepCase,
  exit_side: lowerCase,
  disabled: keepCase,
  obstacles: { ...ITEM, cell: keepCase },
  inventory: ITEM,
  perfect_moves: keepCase,
  solution: {},
  [KEEPS_OTHERS]: true,
};

/** `parseDraft` or `parseRoom`, according to how much of the file must be true. */
type Parser<Value> = (data: unknown) => Result<Value, RoomFinding[]>;

/** Reads a room from a file as people save it, or from pasted text. Its findings name their lines. */
export function readRoomFile<Value>(file: Uint8Array | string, parse: Parser<Value>) {
  const tree = openLevelFile(file, LIMITS.fileBytes);
  return tree.ok ? readRoomTree(tree.value, parse) : tree;
}

/** The same, for a caller that has opened the file to see which game it is for. */
export function readRoomTree<Value>(tree: JsonNode, parse: Parser<Value>): Result<Value, RoomFinding[]> {
  return parseRespelled(tree, SPELLING, parse);
}

/** Adds their lines to findings that were made after the file was read. */
export function locateAll<Found extends Place>(tree: JsonNode, findings: readonly Found[]): Found[] {
  return findings.map(respell(tree, SPELLING).locate);
}

/** A room's file, with the fields that the game does not know after those it does. */
export function formatRoom(room: Room): string {
  const { id, chapter, cat_name, cols, rows, cat, exit, exit_side, ...contents } = room;
  const { disabled, obstacles, inventory, perfect_moves, solution, ...others } = contents;
  return layOutJson([
    { id, chapter, cat_name },
    { cols, rows },
    { cat },
    { exit, exit_side },
    { disabled },
    { obstacles },
    { inventory },
    { perfect_moves },
    { solution },
    ...Object.entries(others).map(([name, value]) => ({ [name]: value })),
  ]);
}
