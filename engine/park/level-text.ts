import type { JsonNode } from '../core/json-tree.ts';
import { openLevelFile } from '../core/level-file.ts';
import { type Result, refuse } from '../core/result.ts';
import { asWritten, lowerCase, type Spelling, tidy, upperCase } from '../core/tidy.ts';
import { LIMITS } from './level.ts';
import type { ParkFinding } from './level-findings.ts';

const SPELLING: Spelling = {
  format: asWritten,
  game: lowerCase,
  id: asWritten,
  cols: asWritten,
  rows: asWritten,
  bays: asWritten,
  plaza: asWritten,
  rides: {
    id: lowerCase,
    kind: lowerCase,
    color: upperCase,
    at: asWritten,
    dir: lowerCase,
    rail: asWritten,
    mystery: asWritten,
    maintenance: asWritten,
  },
  obstacles: { kind: lowerCase, at: asWritten },
  queue: upperCase,
  minBays: asWritten,
  target: asWritten,
  solution: lowerCase,
};

/** `parseDraft`, `parseLevel` or `proveLevel`, according to how much of the file must be true. */
export type Parser<Value> = (data: unknown) => Result<Value, ParkFinding[]>;

/** Reads a level from a file as people save it, or from pasted text. Its findings name their lines. */
export function readLevelFile<Value>(
  file: Uint8Array | string,
  parse: Parser<Value>,
): Result<Value, ParkFinding[]> {
  const tree = openLevelFile(file, LIMITS.fileBytes);
  return tree.ok ? readLevelTree(tree.value, parse) : tree;
}

/** The same, for a caller that has opened the file to see which game it is for. */
export function readLevelTree<Value>(tree: JsonNode, parse: Parser<Value>): Result<Value, ParkFinding[]> {
  const { data, findings, locate } = tidy(tree, SPELLING);
  if (findings.length > 0) return refuse([...findings]);
  const parsed = parse(data);
  return parsed.ok ? parsed : refuse(parsed.error.map(locate));
}
