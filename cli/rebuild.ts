import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SingleBar } from 'cli-progress';
import { sumTallies, type Tally } from '../engine/core/tally.ts';
import type { GeneratedFile, LevelMaker } from './games/game.ts';

export interface Outcome {
  readonly game: string;
  readonly folder: string;
  readonly levels: number;
  readonly tally: Tally;
}

/** Nothing is written until every level is made, so an interrupted run leaves the old set whole. */
export async function rebuild(game: string, maker: LevelMaker, folder: string): Promise<Outcome> {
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
