/** How many candidates each gate of a generator rejected, and under `passed`, how many got through them all. */
export type Tally<Gate extends string = string> = Partial<Record<Gate | 'passed', number>>;

export function count<Gate extends string>(tally: Tally<Gate>, outcome: Gate | 'passed'): void {
  tally[outcome] = (tally[outcome] ?? 0) + 1;
}

export function sumTallies(tallies: readonly Tally[]): Tally {
  const sum: Tally = {};
  for (const [outcome, count = 0] of tallies.flatMap((tally) => Object.entries(tally))) {
    sum[outcome] = (sum[outcome] ?? 0) + count;
  }
  return sum;
}
