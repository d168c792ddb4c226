import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { SetupError } from '../../package/config.ts';

/** Runs a script's command line. A `SetupError` is printed without a stack trace. */
export async function runCommand(command: Command): Promise<void> {
  try {
    await command.parseAsync();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    command.error(`error: ${error.message}`);
  }
}

/** Asks on a terminal, where anything but a yes is a no. A script has nobody to ask, and goes ahead. */
export async function confirm(
  question: string,
  input: NodeJS.ReadableStream & { readonly isTTY?: boolean } = process.stdin,
  output: NodeJS.WritableStream = process.stderr,
): Promise<boolean> {
  if (!input.isTTY) return true;
  output.write(`${question} [y/N] `);
  const lines = createInterface(input);
  try {
    const { value = '' } = await lines[Symbol.asyncIterator]().next();
    return /^y(es)?$/i.test(value.trim());
  } finally {
    lines.close();
  }
}
