/**
 * Runs something and times it. Waiting for a core inflates the clock, and the runtime's helper threads inflate the
 * process's CPU time, so the lesser of the two is nearest to what the work took.
 */
export function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const cpuBefore = process.cpuUsage();
  const before = performance.now();
  const value = work();
  const elapsedMs = performance.now() - before;
  const { user, system } = process.cpuUsage(cpuBefore);
  return { value, ms: Math.min(elapsedMs, (user + system) / 1000 || elapsedMs) };
}

export function percentile(values: readonly number[], percent: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((percent / 100) * sorted.length) - 1)] ?? Number.NaN;
}

export const inMs = (ms: number): string => `${ms.toFixed(ms < 100 ? 2 : 0)} ms`;

/** Prints figures beside their targets, and remembers whether all were met. */
export class Figures {
  allMet = true;

  note(label: string, figure: string): void {
    console.log(`  ${label.padEnd(40)} ${figure}`);
  }

  check(label: string, figure: string, target: string, isMet: boolean): void {
    this.note(label, `${figure.padEnd(32)} ${isMet ? 'met' : 'MISSED'}: ${target}`);
    this.allMet &&= isMet;
  }
}
