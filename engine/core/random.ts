import { hashText, scramble } from './hash.ts';
import { present } from './result.ts';

/** Seeded random numbers from integer arithmetic alone, so that a seed means the same on every runtime. */
export class Random {
  private state: number;

  constructor(seed: string) {
    this.state = hashText(seed) | 0;
  }

  /** A whole number from 0 to `count` − 1. */
  below(count: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return (scramble(this.state) >>> 2) % count;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return present(items[this.below(items.length)], 'an item to pick');
  }

  /** Picks in proportion to whole-number weights; nothing if they are all 0. */
  pickWeighted<Item extends { readonly weight: number }>(items: readonly Item[]): Item | undefined {
    const total = items.reduce((sum, { weight }) => sum + weight, 0);
    let ticket = total > 0 ? this.below(total) : 0;
    for (const item of items) {
      ticket -= item.weight;
      if (ticket < 0) return item;
    }
    return undefined;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const shuffled = [...items];
    for (let index = 1; index < items.length; index++) {
      const other = this.below(index + 1);
      shuffled[index] = shuffled[other] as Item;
      shuffled[other] = items[index] as Item;
    }
    return shuffled;
  }
}
