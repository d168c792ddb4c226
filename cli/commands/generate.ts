import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { GAMES } from '../games/table.ts';
import { type JsonOption, labelled, print, printJson } from '../output.ts';
import { type Outcome, rebuild } from '../rebuild.ts';

const MAKERS = new Map(GAMES.flatMap(({ name, maker }) => (maker ? [[name, maker] as const] : [])));

export const generateCommand = new Command('generate')
  .description("rebuild a game's levels from their seeds")
  .addArgument(new Argument('[game]', 'which game (default: all)').choices([...MAKERS.keys()]))
  .option('--levels <dir>', "the folder that holds each game's folder of levels", 'levels')
  .option('--json', 'print what was written, with the gate tally')
  .action(async (only: string | undefined, options: JsonOption & { levels: string }) => {
    const outcomes: Outcome[] = [];
    for (const [game, maker] of MAKERS) {
      if (only !== undefined && game !== only) continue;
      const outcome = await rebuild(game, maker, join(options.levels, game));
      outcomes.push(outcome);
      if (!options.json) printOutcome(outcome);
    }
    if (options.json) printJson(outcomes);
  });

function printOutcome({ folder, levels, tally: { passed = 0, ...rejected } }: Outcome): void {
  const counts = Object.entries(rejected).map(([gate, count = 0]) => [gate, count] as const);
  const total = counts.reduce((sum, [, count]) => sum + count, passed);
  print(
    `Wrote ${levels} ${levels === 1 ? 'level' : 'levels'} to ${folder}. Of ${total} ${total === 1 ? 'candidate' : 'candidates'}, ${passed} passed every gate. Rejected:`,
  );
  print(...labelled(Object.fromEntries(counts.sort(([, a], [, b]) => b - a))).map((line) => `  ${line}`));
}
