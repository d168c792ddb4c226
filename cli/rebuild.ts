import { existsSync, readFileSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SingleBar } from 'cli-progress';
import { sumTallies, type Tally } from '../engine/core/tally.ts';
import { SetupError } from './errors.ts';
import type { LevelMaker } from './games/game.ts';

export interface Outcome {
  readonly game: string;
  readonly folder: string;
  readonly levels: number;
  readonly tally: Tally;
}

/**
 * Nothing is written until every level is made, so an interrupted run leaves the old set whole. A file that is there
 * may hold someone's edits, so it is changed only by `force`. Other line endings do not count as a change.
 */
export async function rebuild(
  game: string,
  maker: LevelMaker,
  folder: string,
  force = false,
): Promise<Outcome> {
  await mkdir(folder, { recursive: true });
  const files = new Map<string, string>();
  const tallies: Tally[] = [];
  const guard = (path: string, agrees: (old: string) => boolean): void => {
    if (force || !existsSync(path) || agrees(readFileSync(path, 'utf8').replaceAll('\r\n', '\n'))) return;
    throw new SetupError(
      `${path} differs from what the seeds make, so nothing was written to ${folder}. Add --force to replace it, or name another folder with --levels.`,
    );
  };

  const format = `${game} [{bar}] {value}/{total} levels, {duration} s`;
  const bar = new SingleBar({ format, stream: process.stderr, noTTYOutput: true, linewrap: true });
  bar.start(maker.levelCount, 0);
  try {
    for (const { name, text, tally } of maker.generate()) {
      const path = join(folder, name);
      const soFar = (files.get(path) ?? '') + text;
      // A search can take minutes, so it stops at the first difference.
      guard(path, (old) => old.startsWith(soFar));
      files.set(path, soFar);
      tallies.push(tally);
      bar.increment();
    }
  } finally {
    bar.stop();
  }

  for (const [path, text] of files) guard(path, (old) => old === text);
  for (const [path, text] of files) {
    if (!force && existsSync(path)) continue;
    await writeFile(`${path}.new`, text);
    await rename(`${path}.new`, path);
  }
  return { game, folder, levels: tallies.length, tally: sumTallies(tallies) };
}
