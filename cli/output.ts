export interface JsonOption {
  readonly json?: boolean;
}

export function print(...lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export function warn(...lines: readonly string[]): void {
  process.stderr.write(`${lines.join('\n')}\n`);
}

/** Says why on standard error, and makes the exit status 1 once the output has been written. */
export function fail(...lines: readonly string[]): void {
  warn(...lines);
  process.exitCode = 1;
}

/** Rows of a label and a value, the values lined up. */
export function labelled(rows: Readonly<Record<string, string | number>>): string[] {
  const width = Math.max(...Object.keys(rows).map((label) => label.length));
  return Object.entries(rows).map(([label, value]) => `${label.padEnd(width)}  ${value}`.trimEnd());
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
