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

  constructor(width: number) {
    this.width = width;
    this.words = new Int32Array(FIRST_SLOTS * width);
  }

  /** Adds the key that starts at `start`, and tells whether it was new. */
  add(key: Int32Array, start = 0): boolean {
    const { width, words } = this;
    let hash = 0;
    for (let word = 0; word < width; word++) hash = scramble(hash + (key[start + word] ?? 0));

    for (; ; hash++) {
      const slot = (hash & (this.slots - 1)) * width;
      if (words[slot] === 0) {
        for (let word = 0; word < width; word++) words[slot + word] = key[start + word] ?? 0;
        if (++this.size * 2 > this.slots) this.grow();
        return true;
      }
      let same = 0;
      while (same < width && words[slot + same] === key[start + same]) same++;
      if (same === width) return false;
    }
  }

  private grow(): void {
    const old = this.words;
    this.slots *= 4;
    this.size = 0;
    this.words = new Int32Array(this.slots * this.width);
    for (let start = 0; start < old.length; start += this.width) {
      if (old[start] !== 0) this.add(old, start);
    }
  }
}
