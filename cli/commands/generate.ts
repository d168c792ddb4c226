import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { masterMaker } from '../games/master.ts';
import { GAMES } from '../games/table.ts';
import { type JsonOption, labelled, print, printJson } from '../output.ts';
import { type Outcome, rebuild } from '../rebuild.ts';

const OF_GAMES = GAMES.flatMap(({ name, maker }) => (maker ? [[name, maker] as const] : []));
/** The search for Master boards takes minutes, so it runs only by name. */
const MAKERS = [...OF_GAMES, ['master', masterMaker] as const];

export const generateCommand = new Command('generate')
  .description("rebuild a game's levels from their seeds")
  .addArgument(
    new Argument('[game]', 'which game, or the Master boards (default: all games)').choices(
      MAKERS.map(([name]) => name),
    ),
  )
  .option('--levels <dir>', "the folder that holds each game's folder of levels", 'levels')
  .option('--force', 'replace files that differ from what the seeds make')
  .option('--json', 'print what was written, with the gate tally')
  .action(async (only: string | undefined, options: JsonOption & { levels: string; force?: boolean }) => {
    const outcomes: Outcome[] = [];
    for (const [game, maker] of only ? MAKERS.filter(([name]) => name === only) : OF_GAMES) {
      const outcome = await rebuild(game, maker, join(options.levels, game), options.force);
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
