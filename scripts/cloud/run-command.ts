import type { Command } from 'commander';
import { SetupError } from '../../cli/local/config.ts';

/** Runs a script's command line. What the person can put right is told without a stack trace. */
export async function runCommand(command: Command): Promise<void> {
  try {
    await command.parseAsync();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    command.error(`error: ${error.message}`);
  }
}
