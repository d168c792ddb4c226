// An earlier release, built from the history, so that today's game is measured beside it on the same machine.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const RELEASES = { first: 'aff633b', last: 'ed6768a' };

/** The folder of a release. It is built the first time, and kept. */
export function builtRelease(commit: string): string {
  const copy = resolve('.cache', `release-${commit}`);
  // Written last, so that an interrupted build is begun again.
  const finished = join(copy, 'finished');
  if (!existsSync(finished)) {
    buildRelease(commit, copy);
    writeFileSync(finished, '');
  }
  return copy;
}

/** Serves a release with its own Worker. */
export async function startRelease(commit: string, options = {}) {
  const module = await import(pathToFileURL(join(builtRelease(commit), 'test/support/server.ts')).href);
  return module.startServer(options);
}

function buildRelease(commit: string, copy: string) {
  if (spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`]).status !== 0) {
    throw new Error(
      `This is measured beside commit ${commit}, which this copy's history lacks. ` +
        'Run the benchmark in a git clone, after `git fetch --unshallow` if the clone is shallow.',
    );
  }
  console.log(`  Building ${commit} into .cache/, which is needed only once.`);
  rmSync(copy, { recursive: true, force: true });
  mkdirSync(copy, { recursive: true });
  const run = (program, ...args) => execFileSync(program, args, { cwd: copy });
  execFileSync('git', ['archive', '--output', join(copy, 'source.tar'), commit]);
  run('tar', '-xf', 'source.tar');
  if (hasSamePackages(copy)) symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  else run('npm', 'ci', '--ignore-scripts');
  run('npm', 'run', 'build');
}

/** Whether every package that the release pins is still installed here at that version. */
function hasSamePackages(copy: string) {
  const read = (...path: string[]) => JSON.parse(readFileSync(join(...path, 'package.json'), 'utf8'));
  const { dependencies, devDependencies } = read(copy);
  return Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) =>
      existsSync(join('node_modules', name)) && read('node_modules', name).version === version,
  );
}
