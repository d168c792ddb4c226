import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SingleBar } from 'cli-progress';
import { Argument, Command } from 'commander';
import { sumTallies, type Tally } from '../../engine/core/tally.ts';
import type { GeneratedFile, LevelMaker } from '../games/game.ts';
import { GAMES } from '../games/table.ts';
import { type JsonOption, labelled, print, printJson } from '../output.ts';

interface Outcome {
  readonly game: string;
  readonly folder: string;
  readonly levels: number;
  readonly tally: Tally;
}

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

/** Nothing is written until every level is made, so an interrupted run leaves the old set whole. */
async function rebuild(game: string, maker: LevelMaker, folder: string): Promise<Outcome> {
  await mkdir(folder, { recursive: true });
  const files = generateWithProgress(game, maker);
  for (const { name, text } of files) {
    const path = join(folder, name);
    await writeFile(`${path}.new`, text);
    await rename(`${path}.new`, path);
  }
  return {
    game,
    folder,
    levels: files.length,
    tally: sumTallies(files.map(({ tally }) => tally)),
  };
}

function generateWithProgress(game: string, maker: LevelMaker): GeneratedFile[] {
  const format = `${game} [{bar}] {value}/{total} levels, {duration} s`;
  const bar = new SingleBar({ format, stream: process.stderr, noTTYOutput: true, linewrap: true });
  const files: GeneratedFile[] = [];
  bar.start(maker.levelCount, 0);
  try {
    for (const file of maker.generate()) {
      files.push(file);
      bar.increment();
    }
  } finally {
    bar.stop();
  }
  return files;
}

function printOutcome({ folder, levels, tally: { passed = 0, ...rejected } }: Outcome): void {
  const counts = Object.entries(rejected).map(([gate, count = 0]) => [gate, count] as const);
  const total = counts.reduce((sum, [, count]) => sum + count, passed);
  print(
    `Wrote ${levels} levels to ${folder}. Of ${total} candidates, ${passed} passed every gate. Rejected:`,
  );
  print(...labelled(Object.fromEntries(counts.sort(([, a], [, b]) => b - a))).map((line) => `  ${line}`));
}
