import type { Cell } from '../core/cell.ts';
import { sameCell } from '../core/cell.ts';
import { Floor } from './floor.ts';
import type { Placement, Placements } from './placing.ts';
import type { Obstacle, Room } from './room.ts';

export type Goal = 'toy' | 'treat' | 'exit';

type WalkEvent =
  | { readonly type: 'step'; readonly to: Cell; readonly goal: Goal }
  /** It has played with a toy or eaten a treat, which is then gone. */
  | { readonly type: 'enjoy'; readonly lure: Placement };

/** Each has the cell `at` which the walk ended. */
export type Failure =
  | { readonly type: 'trapped'; readonly at: Cell; readonly trap: Obstacle }
  | { readonly type: 'frightened'; readonly at: Cell; readonly noise: Obstacle; readonly goal: Goal }
  | { readonly type: 'blocked'; readonly at: Cell; readonly goal: Goal; readonly goalCell: Cell };

export interface Walk {
  readonly events: readonly WalkEvent[];
  /** Absent when the cat got out. */
  readonly failure?: Failure;
}

/** What the cat does when it is called. */
export function callCat(room: Room, placements: Placements): Walk {
  return walkAcross(new Floor(room, placements), placements);
}

/**
 * The cat visits every toy, then every treat, the nearest first, and then the exit. Only a noise or a wall turns it
 * aside. If every way passes a noise, it walks up to the noise, so that the player sees which noise is to blame.
 */
export function walkAcross(floor: Floor, placements: Placements): Walk {
  const events: WalkEvent[] = [];
  let at = floor.room.cat;

  function goToNearest(goal: Goal, cells: readonly Cell[]): Failure | undefined {
    for (;;) {
      const trap = floor.trapNear(at);
      if (trap) return { type: 'trapped', at, trap };
      if (cells.some((cell) => sameCell(cell, at))) return undefined;
      const next =
        floor.stepTowards(at, cells, { throughNoise: false }) ??
        floor.stepTowards(at, cells, { throughNoise: true });
      if (!next) return { type: 'blocked', at, goal, goalCell: cells[0] ?? at };
      const noise = floor.noiseNear(next);
      if (noise) return { type: 'frightened', at, noise, goal };
      at = next;
      events.push({ type: 'step', to: at, goal });
    }
  }

  for (const goal of ['toy', 'treat'] as const) {
    const lures = placements.filter(({ item }) => item.kind === goal);
    while (lures.length > 0) {
      const cells = lures.map(({ cell }) => cell);
      const failure = goToNearest(goal, cells);
      if (failure) return { events, failure };
      const reached = cells.findIndex((cell) => sameCell(cell, at));
      for (const lure of lures.splice(reached, 1)) events.push({ type: 'enjoy', lure });
    }
  }
  const failure = goToNearest('exit', [floor.room.exit]);
  return failure ? { events, failure } : { events };
}
