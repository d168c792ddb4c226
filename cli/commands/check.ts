import { Command } from 'commander';
import type { Result } from '../../engine/core/result.ts';
import { type BudgetOption, budgetOption } from '../budget-option.ts';
import type { Passed } from '../games/game.ts';
import { gameOf } from '../games/table.ts';
import { formatReport, loadLevelFile, type Report } from '../level-files.ts';
import { fail, type JsonOption, print, printJson, warn } from '../output.ts';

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
        const { summary, warnings = [] } = checked.value;
        for (const report of warnings)
          warn(formatReport(file, { ...report, message: `warning: ${report.message}` }));
        if (!options.json) print(`${file}: ok: ${summary}`);
      } else {
        findings.push(...checked.error.map((report) => ({ file, ...report })));
        fail(...checked.error.map((report) => formatReport(file, report)));
      }
    }
    if (options.json) printJson(findings);
  });

async function checkFile(path: string, options: BudgetOption): Promise<Result<Passed, Report[]>> {
  const file = await loadLevelFile(path);
  if (!file.ok) return file;
  const game = gameOf(file.value);
  return game.ok ? game.value.check(file.value, options) : game;
}
