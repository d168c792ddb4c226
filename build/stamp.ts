// Tells whether dist/ is what the source would build, so that a script can ask for a build without paying for one.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const STAMP = '.cache/build-stamp';

/** All that a build reads. The last file is npm's record of the packages that are really installed. */
const INPUTS = [
  ...['art', 'build', 'cli', 'client', 'engine', 'levels', 'worker'],
  ...['index.html', 'package.json', 'tsconfig.base.json', 'vite.config.ts', 'wrangler.toml'],
  'node_modules/.package-lock.json',
];

/** Resolves to whether it had to build. */
export async function buildIfChanged(root: string, build: () => Promise<void>): Promise<boolean> {
  const file = join(root, STAMP);
  // Taken before the build, so that a file which is saved during it is built the next time.
  const inputs = digestOf(root, INPUTS);
  const stamp = (): string => `${inputs} ${digestOf(root, ['dist'])}`;
  if (existsSync(file) && readFileSync(file, 'utf8') === stamp()) return false;

  await build();
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, stamp());
  return true;
}

/** By names and contents: a checkout or a copy changes the times of files that are the same. */
function digestOf(root: string, paths: readonly string[]): string {
  const hash = createHash('sha256');
  function add(path: string): void {
    const place = join(root, path);
    const stats = statSync(place, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of readdirSync(place).sort()) add(`${path}/${name}`);
    else if (stats) hash.update(`${path}\0${stats.size}\0`).update(readFileSync(place));
  }
  for (const path of paths) add(path);
  return hash.digest('hex');
}
