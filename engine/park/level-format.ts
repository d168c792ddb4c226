import { layOutJson } from '../core/json-layout.ts';
import type { Draft } from './level.ts';

/** A level as its file: fields in a fixed order, one ride a line, defaults left out, and any `notes` last. */
export function formatLevel(level: Draft, notes: object = {}): string {
  const { format, game, id, cols, rows, bays, plaza, queue, minBays, target, solution } = level;
  const rides = level.rides.map(({ id, kind, color, at, dir, rail, mystery, maintenance }) => ({
    ...{ id, kind, color, at, dir },
    rail: rail || undefined,
    mystery: mystery || undefined,
    maintenance: maintenance || undefined,
  }));
  const obstacles = level.obstacles?.length
    ? level.obstacles.map(({ kind, at }) => ({ kind, at }))
    : undefined;
  return layOutJson([
    { format, game, id },
    { cols, rows, bays, plaza },
    { rides },
    { obstacles },
    { queue },
    { minBays, target, solution },
    notes,
  ]);
}
