import { scramble } from './hash.ts';

const FIRST_SLOTS = 64;

/**
 * A set of keys that are each a fixed number of 32-bit words. Keys are compared in full, so a search that trusts it
 * stays exact, and adding one allocates nothing. A key's first word is never 0, which marks an empty slot.
 */
export class KeySet {
  private readonly width: number;
  private slots = FIRST_SLOTS;
  private size = 0;
  private words: Int32Array;
  /** For each slot, how many keys were added before its key. */
  private numbers = new Int32Array(FIRST_SLOTS);

  constructor(width: number) {
    this.width = width;
    this.words = new Int32Array(FIRST_SLOTS * width);
  }

  /** Adds a key, and tells whether it was new. */
  add(key: Int32Array, start = 0): boolean {
    const { size } = this;
    return this.numberOf(key, start) === size;
  }

  /** Adds the key that starts at `start` if it is new, and tells how many keys were added before it. */
  numberOf(key: Int32Array, start = 0): number {
    const number = this.place(key, start, this.size);
    if (number === this.size && ++this.size * 2 > this.slots) this.grow();
    return number;
  }

  /** Gives a key this number, unless it has one. */
  private place(key: Int32Array, start: number, number: number): number {
    const { width, words } = this;
    let hash = 0;
    for (let word = 0; word < width; word++) hash = scramble(hash + (key[start + word] ?? 0));

    for (; ; hash++) {
      const slot = hash & (this.slots - 1);
      const first = slot * width;
      if (words[first] === 0) {
        for (let word = 0; word < width; word++) words[first + word] = key[start + word] ?? 0;
        this.numbers[slot] = number;
        return number;
      }
      let same = 0;
      while (same < width && words[first + same] === key[start + same]) same++;
      if (same === width) return this.numbers[slot] ?? 0;
    }
  }

  private grow(): void {
    const { width, words, numbers } = this;
    this.slots *= 4;
    this.words = new Int32Array(this.slots * width);
    this.numbers = new Int32Array(this.slots);
    for (let slot = 0; slot < numbers.length; slot++) {
      if (words[slot * width] !== 0) this.place(words, slot * width, numbers[slot] ?? 0);
    }
  }
}
