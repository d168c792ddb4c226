import { Command } from 'commander';
import type { Result } from '../../engine/core/result.ts';
import { type BudgetOption, budgetOption } from '../budget-option.ts';
import { gameOf } from '../games/table.ts';
import { formatReport, loadLevelFile, type Report } from '../level-files.ts';
import { fail, type JsonOption, print, printJson } from '../output.ts';

export const checkCommand = new Command('check')
  .description('validate level files of any of the games')
  .argument('<file...>', 'level files or drafts')
  .addOption(budgetOption())
  .option('--json', 'print the list of findings, which is empty when every file is valid')
  .action(async (paths: string[], options: JsonOption & BudgetOption) => {
    const findings: (Report & { readonly file: string })[] = [];
    for (const file of paths) {
      const checked = await checkFile(file, options);
      if (checked.ok) {
        if (!options.json) print(`${file}: ok: ${checked.value}`);
      } else {
        findings.push(...checked.error.map((report) => ({ file, ...report })));
        fail(...checked.error.map((report) => formatReport(file, report)));
      }
    }
    if (options.json) printJson(findings);
  });

async function checkFile(path: string, options: BudgetOption): Promise<Result<string, Report[]>> {
  const file = await loadLevelFile(path);
  if (!file.ok) return file;
  const game = gameOf(file.value);
  return game.ok ? game.value.check(file.value, options) : game;
}
