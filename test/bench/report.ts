/** Prints a benchmark's figures beside their targets, and remembers whether all were met. */
export class Report {
  met = true;

  /** A figure with no target. */
  note(label: string, value: number, unit = ''): void {
    this.print(label, value, unit, '');
  }

  atMost(label: string, value: number, limit: number, unit = ''): void {
    this.judge(label, value, unit, value <= limit, `at most ${format(limit, unit)}`);
  }

  atLeast(label: string, value: number, limit: number, unit = ''): void {
    this.judge(label, value, unit, value >= limit, `at least ${format(limit, unit)}`);
  }

  private judge(label: string, value: number, unit: string, met: boolean, target: string): void {
    this.met &&= met;
    this.print(label, value, unit, `${met ? 'ok    ' : 'MISSED'} ${target}`);
  }

  private print(label: string, value: number, unit: string, verdict: string): void {
    console.log(`  ${label.padEnd(60)} ${format(value, unit).padStart(14)}  ${verdict}`.trimEnd());
  }
}

function format(value: number, unit: string): string {
  const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return `${value.toLocaleString('en', digits)} ${unit}`.trim();
}

/** The value that `share` (0 to 1) of the values do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;
