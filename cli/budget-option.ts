import { InvalidArgumentError, Option } from 'commander';
import { type Budget, DEFAULT_BUDGET } from '../engine/park/solver/search.ts';

export interface BudgetOption {
  readonly budget: Budget;
}

/** The search remembers every state. This many take about 260 MB. */
const MAX_STATES = 2_000_000;

export function budgetOption(): Option {
  return new Option('--budget <states>', 'how many states the solver may search')
    .default(DEFAULT_BUDGET, String(DEFAULT_BUDGET.states))
    .argParser(parseBudget);
}

function parseBudget(text: string): Budget {
  const states = Number(text);
  if (!/^\d+$/.test(text) || states < 1 || states > MAX_STATES) {
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_STATES}.`);
  }
  const arrangementsPerState = DEFAULT_BUDGET.arrangements / DEFAULT_BUDGET.states;
  return { states, arrangements: Math.max(DEFAULT_BUDGET.arrangements, states * arrangementsPerState) };
}
