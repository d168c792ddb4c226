import type { Result } from '../core/result.ts';
import { layOutJson } from '../level-files/json-layout.ts';
import type { JsonNode } from '../level-files/read-json.ts';
import { keepCase, lowerCase, parseRespelled, type Spelling, upperCase } from '../level-files/spelling.ts';
import type { Level } from './level.ts';
import type { PrismFinding } from './level-findings.ts';
import { proveLevel } from './level-proof.ts';

const SPELLING: Spelling = {
  format: keepCase,
  game: lowerCase,
  id: keepCase,
  cols: keepCase,
  rows: keepCase,
  pieces: { kind: lowerCase, at: keepCase, color: upperCase, turn: keepCase, fixed: keepCase },
  taps: keepCase,
  solution: lowerCase,
};

/** Reads and proves a level from an opened file. Its findings name their lines. */
export function readLevelTree(tree: JsonNode): Result<Level, PrismFinding[]> {
  return parseRespelled(tree, SPELLING, proveLevel);
}

/** A level as its file: fields in a fixed order, one piece a line. */
export function formatLevel(level: Level): string {
  const { format, game, id, cols, rows, taps, solution } = level;
  const pieces = level.pieces.map(({ kind, at, color, turn, fixed }) => ({
    ...{ kind, at, color, turn },
    fixed: fixed || undefined,
  }));
  return layOutJson([{ format, game, id }, { cols, rows }, { pieces }, { taps, solution }]);
}
