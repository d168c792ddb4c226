import type { Cell } from '../core/cell.ts';
import { isInside } from '../core/cell.ts';
import { covers, type Placements, placementAt } from './placing.ts';
import { type Obstacle, type Room, SIDES, STEPS, stepFrom } from './room.ts';

const NO_WAY = 0xff;
const PREFERRED_STEPS = SIDES.map((side) => STEPS[side]);

/** What the floor's jobs cost, in the time that a flood spends on one cell. The ratios are measured. */
const COST = { floor: 60, obstacle: 16, flood: 20, step: 2, goal: 2 };

/** A room as the cat finds it once boxes and cushions are down, and the shortest ways across it. */
export class Floor {
  /** The work done on it so far, by which a search keeps to its budget. */
  work: number;
  private readonly solid: Uint8Array;
  private readonly traps: (Obstacle | undefined)[] = [];
  private readonly noises: (Obstacle | undefined)[] = [];
  /** Steps from every cell to a goal, by the goal's index: first through quiet cells only, then through any. */
  private readonly distances: [Uint8Array[], Uint8Array[]] = [[], []];

  constructor(
    readonly room: Room,
    placements: Placements,
  ) {
    this.solid = new Uint8Array(room.cols * room.rows);
    this.work = COST.floor + this.solid.length + COST.obstacle * room.obstacles.length;
    for (const cell of room.disabled) this.solid[this.indexOf(cell)] = 1;
    for (const { item, cell } of placements) if (item.kind === 'box') this.solid[this.indexOf(cell)] = 1;
    for (const obstacle of room.obstacles) {
      const { kind, cell } = obstacle;
      this.solid[this.indexOf(cell)] = kind === 'trap' ? 0 : 1;
      const cover = placementAt(placements, cell);
      if (cover && covers(cover.item, obstacle)) continue;
      if (kind === 'trap') this.spread(obstacle, this.traps);
      if (kind === 'noise') this.spread(obstacle, this.noises);
    }
  }

  isOpen(cell: Cell): boolean {
    return isInside(this.room, cell) && this.solid[this.indexOf(cell)] === 0;
  }

  /** The open trap whose bait the cat smells from here. */
  trapNear(cell: Cell): Obstacle | undefined {
    return this.traps[this.indexOf(cell)];
  }

  /** The noise that makes this cell too loud to enter. */
  noiseNear(cell: Cell): Obstacle | undefined {
    return this.noises[this.indexOf(cell)];
  }

  /**
   * The next cell on a shortest way to the nearest goal, if there is one. Where ways are equally short, the order of
   * `SIDES` decides. Traps play no part: the cat does not know what they are.
   */
  stepTowards(
    from: Cell,
    goals: readonly Cell[],
    { throughNoise }: { throughNoise: boolean },
  ): Cell | undefined {
    const { cols, rows } = this.room;
    this.work += COST.step + COST.goal * goals.length;
    let best: Cell | undefined;
    let fewest = NO_WAY;
    for (const step of PREFERRED_STEPS) {
      const x = from[0] + step[0];
      const y = from[1] + step[1];
      if (x < 0 || x >= cols || y < 0 || y >= rows) continue;
      for (const goal of goals) {
        const steps = this.distancesTo(goal, throughNoise)[y * cols + x] ?? NO_WAY;
        if (steps >= fewest) continue;
        best = [x, y];
        fewest = steps;
      }
    }
    return best;
  }

  private distancesTo(goal: Cell, throughNoise: boolean): Uint8Array {
    const known = this.distances[throughNoise ? 1 : 0];
    const index = this.indexOf(goal);
    known[index] ??= this.flood(index, throughNoise);
    return known[index];
  }

  private flood(start: number, throughNoise: boolean): Uint8Array {
    const { cols } = this.room;
    const distances = new Uint8Array(this.solid.length).fill(NO_WAY);
    const queue: number[] = [];
    const reach = (index: number, steps: number): void => {
      if (distances[index] !== NO_WAY || this.solid[index] || (!throughNoise && this.noises[index])) return;
      distances[index] = steps;
      queue.push(index);
    };
    reach(start, 0);
    for (const index of queue) {
      const steps = (distances[index] ?? 0) + 1;
      if (index % cols < cols - 1) reach(index + 1, steps);
      if (index % cols > 0) reach(index - 1, steps);
      if (index >= cols) reach(index - cols, steps);
      if (index + cols < distances.length) reach(index + cols, steps);
    }
    this.work += COST.flood + queue.length;
    return distances;
  }

  /** A trap or a noise reaches its own cell and the four beside it. */
  private spread(source: Obstacle, reach: (Obstacle | undefined)[]): void {
    reach[this.indexOf(source.cell)] = source;
    for (const side of SIDES) {
      const cell = stepFrom(source.cell, side);
      if (isInside(this.room, cell)) reach[this.indexOf(cell)] ??= source;
    }
  }

  private indexOf(cell: Cell): number {
    return cell[1] * this.room.cols + cell[0];
  }
}
