import { Command } from 'commander';
import { formatMoves } from '../../engine/park/moves.ts';
import { solveBoard } from '../../engine/park/solver/solve.ts';
import { type BudgetOption, budgetOption } from '../budget-option.ts';
import { loadDraft } from '../games/park.ts';
import { fail, type JsonOption, labelled, print, printJson } from '../output.ts';

export const solveCommand = new Command('solve')
  .description('find the fewest bays that clear a park, and the moves')
  .argument('<file>', 'a level file or draft')
  .option('--no-slides', 'leave the rail rides where they stand')
  .addOption(budgetOption())
  .option('--json', 'print {"minBays", "solution"}, both null if it is unsolvable')
  .action(async (path: string, { slides, budget, json }: JsonOption & BudgetOption & { slides: boolean }) => {
    const draft = await loadDraft(path);
    if (!draft) return;
    const answer = solveBoard(draft, { slides, budget });
    switch (answer.verdict) {
      case 'solved': {
        const proof = { minBays: answer.peak, solution: formatMoves(answer.moves) };
        return json ? printJson(proof) : print(...labelled(proof));
      }
      case 'unsolvable':
        return json
          ? printJson({ minBays: null, solution: null })
          : print(`unsolvable${slides ? '' : ' without slides'}`);
      case 'out-of-budget': {
        const { states, arrangements } = answer.spent;
        return fail(
          `${path}: out of budget after ${states} states and ${arrangements} rail arrangements; see --budget`,
        );
      }
    }
  });
