import { layOutJson } from '../core/json-layout.ts';
import type { JsonNode } from '../core/json-tree.ts';
import { type Result, refuse } from '../core/result.ts';
import { asWritten, lowerCase, type Spelling, tidy, upperCase } from '../core/tidy.ts';
import type { Level } from './level.ts';
import type { PrismFinding } from './level-findings.ts';
import { proveLevel } from './level-proof.ts';

const SPELLING: Spelling = {
  format: asWritten,
  game: lowerCase,
  id: asWritten,
  cols: asWritten,
  rows: asWritten,
  pieces: { kind: lowerCase, at: asWritten, color: upperCase, turn: asWritten, fixed: asWritten },
  taps: asWritten,
  solution: lowerCase,
};

/** Reads and proves a level from an opened file. Its findings name their lines. */
export function readLevelTree(tree: JsonNode): Result<Level, PrismFinding[]> {
  const { data, findings, locate } = tidy(tree, SPELLING);
  if (findings.length > 0) return refuse([...findings]);
  const level = proveLevel(data);
  return level.ok ? level : refuse(level.error.map(locate));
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
