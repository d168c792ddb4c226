import type { Result } from '../core/result.ts';
import { layOutJson } from '../level-files/json-layout.ts';
import { openLevelFile } from '../level-files/level-file.ts';
import type { JsonNode } from '../level-files/read-json.ts';
import { keepCase, lowerCase, parseRespelled, type Spelling, upperCase } from '../level-files/spelling.ts';
import type { Draft, EveryRideField, Ride } from './level.ts';
import { LIMITS } from './level.ts';
import type { ParkFinding } from './level-findings.ts';

const SPELLING: Spelling = {
  format: keepCase,
  game: lowerCase,
  id: keepCase,
  cols: keepCase,
  rows: keepCase,
  bays: keepCase,
  plaza: keepCase,
  rides: {
    id: lowerCase,
    kind: lowerCase,
    color: upperCase,
    at: keepCase,
    dir: lowerCase,
    rail: keepCase,
    mystery: keepCase,
    maintenance: keepCase,
  } satisfies EveryRideField,
  obstacles: { kind: lowerCase, at: keepCase },
  queue: upperCase,
  minBays: keepCase,
  target: keepCase,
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
  return parseRespelled(tree, SPELLING, parse);
}

/** A level as its file: fields in a fixed order, one ride a line, defaults left out, and any `notes` last. */
export function formatLevel(level: Draft, notes: object = {}): string {
  const { format, game, id, cols, rows, bays, plaza, queue, minBays, target, solution } = level;
  const obstacles = level.obstacles?.length
    ? level.obstacles.map(({ kind, at }) => ({ kind, at }))
    : undefined;
  return layOutJson([
    { format, game, id },
    { cols, rows, bays, plaza },
    { rides: level.rides.map(writtenFieldsOf) },
    { obstacles },
    { queue },
    { minBays, target, solution },
    notes,
  ]);
}

/** A field that has its default value is `undefined`, which leaves it out of the file. */
function writtenFieldsOf(ride: Ride): EveryRideField {
  return {
    id: ride.id,
    kind: ride.kind,
    color: ride.color,
    at: ride.at,
    dir: ride.dir,
    rail: ride.rail || undefined,
    mystery: ride.mystery || undefined,
    maintenance: ride.maintenance || undefined,
  };
}
