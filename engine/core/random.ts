import { hashText, scramble } from './hash.ts';
import { present } from './result.ts';

/** Seeded random numbers from integer arithmetic alone, so that a seed means the same on every runtime. */
export class Random {
  private counter: number;

  constructor(seed: string) {
    this.counter = hashText(seed) | 0;
  }

  /** A whole number from 0 to `count` − 1. */
  below(count: number): number {
    this.counter = (this.counter + 0x9e3779b9) | 0;
    return (scramble(this.counter) >>> 2) % count;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return present(items[this.below(items.length)], 'an item to pick');
  }

  /** Picks in proportion to whole-number weights; nothing if they are all 0. */
  pickWeighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item | undefined {
    const total = items.reduce((sum, item) => sum + weightOf(item), 0);
    if (total === 0) return undefined;
    let ticket = this.below(total);
    return items.find((item) => {
      ticket -= weightOf(item);
      return ticket < 0;
    });
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const shuffled: Item[] = [];
    for (const item of items) shuffled.splice(this.below(shuffled.length + 1), 0, item);
    return shuffled;
  }
}
