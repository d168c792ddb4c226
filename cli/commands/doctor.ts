import { Command } from 'commander';
import { counted, fail, type JsonOption, labelled, print, printJson } from '../output.ts';
import { parseOrigin } from './arguments.ts';

export const doctorCommand = new Command('doctor')
  .description('check a running game: its health, board, link previews and races')
  .argument('<url>', "the game's address", parseOrigin)
  .option('--json', 'print JSON')
  .action(async (origin: string, { json }: JsonOption) => void (await checkSite(origin, { json })));

/** Prints a line for each check, and answers whether all passed. */
export async function checkSite(
  origin: string,
  { json, patienceMs }: JsonOption & { readonly patienceMs?: number },
): Promise<boolean> {
  const { examine } = await import('../deploy/doctor.ts');
  const findings = await examine(origin, patienceMs);
  const lines = findings.map(({ check, failure, note = '' }) => [
    check,
    failure ? `FAILED  ${failure}` : `ok  ${note}`.trim(),
  ]);
  if (json) printJson(findings);
  else print(...labelled(Object.fromEntries(lines)));
  const { length } = findings.filter(({ failure }) => failure);
  if (length > 0)
    fail(`error: ${counted(length, 'check')} failed. Check again with "bustle-park doctor ${origin}".`);
  return length === 0;
}
