// The first release, built from the history, so that today's game is measured beside it on the same machine.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const RELEASE = 'aff633b';

const COPY = resolve('.cache', `release-${RELEASE}`);
/** Written last, so that an interrupted build is begun again. */
const FINISHED = join(COPY, 'finished');

/** Serves the release with its own Worker. It is built the first time, and kept. */
export async function startRelease() {
  if (!existsSync(FINISHED)) buildRelease();
  return (await import(pathToFileURL(join(COPY, 'test/support/server.ts')).href)).startServer();
}

function buildRelease() {
  if (spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`]).status !== 0) {
    throw new Error(
      `Loading is measured beside commit ${RELEASE}, which this copy's history lacks. ` +
        'Run the benchmark in a git clone, after `git fetch --unshallow` if the clone is shallow.',
    );
  }
  console.log(`  Building ${RELEASE} into .cache/, which is needed only once.`);
  rmSync(COPY, { recursive: true, force: true });
  mkdirSync(COPY, { recursive: true });
  const run = (program, ...args) => execFileSync(program, args, { cwd: COPY });
  execFileSync('git', ['archive', '--output', join(COPY, 'source.tar'), RELEASE]);
  run('tar', '-xf', 'source.tar');
  if (hasSamePackages()) symlinkSync(resolve('node_modules'), join(COPY, 'node_modules'), 'junction');
  else run('npm', 'ci', '--ignore-scripts');
  run('npm', 'run', 'build');
  writeFileSync(FINISHED, '');
}

/** Whether every package that the release pins is still installed here at that version. */
function hasSamePackages() {
  const [then, now] = [COPY, '.'].map((folder) => {
    const { dependencies, devDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return { ...dependencies, ...devDependencies };
  });
  return Object.entries(then).every(([name, version]) => now[name] === version);
}
