import type { Place } from '../core/finding.ts';
import { layOutJson } from '../core/json-layout.ts';
import type { JsonNode } from '../core/json-tree.ts';
import { openLevelFile } from '../core/level-file.ts';
import { type Result, refuse } from '../core/result.ts';
import { asWritten, KEEPS_OTHERS, lowerCase, type Spelling, tidy, verbatim } from '../core/tidy.ts';
import { LIMITS, type Room } from './room.ts';
import type { RoomFinding } from './room-findings.ts';

/** Ids are matched with the keys of `solution`, and so are as exact as they are. */
const ITEM: Spelling = { id: verbatim, kind: lowerCase, label: verbatim, [KEEPS_OTHERS]: true };

const SPELLING: Spelling = {
  id: verbatim,
  chapter: verbatim,
  cat_name: verbatim,
  cols: asWritten,
  rows: asWritten,
  cat: asWritten,
  exit: asWritten,
  exit_side: lowerCase,
  disabled: asWritten,
  obstacles: { ...ITEM, cell: asWritten },
  inventory: ITEM,
  perfect_moves: asWritten,
  solution: { [KEEPS_OTHERS]: true },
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
  const { data, findings, locate } = tidy(tree, SPELLING);
  const parsed: Result<Value, RoomFinding[]> = findings.length > 0 ? refuse([...findings]) : parse(data);
  return parsed.ok ? parsed : refuse(parsed.error.map(locate));
}

/** Adds their lines to findings that were made after the file was read. */
export function locateAll<Found extends Place>(tree: JsonNode, findings: readonly Found[]): Found[] {
  return findings.map(tidy(tree, SPELLING).locate);
}

/** A room's file, with the fields that the game does not know after those it does. */
export function formatRoom(room: Room): string {
  const { id, chapter, cat_name, cols, rows, cat, exit, exit_side, ...contents } = room;
  const { disabled, obstacles, inventory, perfect_moves, solution, ...others } = contents;
  const text = layOutJson([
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
  // The layout gives each entry of a list a line, which is too much for a list of numbers or cells.
  return text.replace(/\[\n((?: {4}[-\d[\], ]+\n)+) {2}\]/g, (_, lines: string) => {
    return `[${lines.trim().replace(/\n +/g, ' ')}]`;
  });
}
