/** Small sets as the bits of a number: member `i` is bit `1 << i`, and `set & (set - 1)` drops the lowest. */

export function lowestBit(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function countBits(set: number): number {
  let count = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The member that has `rank` lower ones. */
export function nthBit(set: number, rank: number): number {
  let rest = set;
  for (let skipped = 0; skipped < rank; skipped++) rest &= rest - 1;
  return lowestBit(rest);
}

/** The set of the indices whose items pass a test. */
export function bitsWhere<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  let set = 0;
  for (let index = 0; index < items.length; index++) {
    if (test(items[index] as Item)) set |= 1 << index;
  }
  return set;
}
