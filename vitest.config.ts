import { readdirSync, readFileSync, statfsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { directImports } from './test/support/direct-imports.ts';

const reportFile = process.env.TEST_REPORT;
/** How long a browser test waits for anything. A short wait brings a failure sooner. */
const waitMs = Number(process.env.TEST_WAIT_MS ?? 30_000);

// Tests start hundreds of short processes, and much of their time goes on fresh memory and scratch files.
process.env.GLIBC_TUNABLES ??= 'glibc.malloc.hugetlb=1';
if (canHoldScratch('/dev/shm')) process.env.TMPDIR ??= '/dev/shm';

/** The package test installs programs there, and runs them. */
function canHoldScratch(folder: string): boolean {
  const mounts = process.platform === 'linux' ? readFileSync('/proc/mounts', 'utf8').split('\n') : [];
  const mount = mounts.findLast((line) => line.includes(` ${folder} `));
  if (!mount || mount.includes('noexec')) return false;
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize > 4e9;
}

const NOT_IN_NODE = ['test/browser/**', 'test/cross-browser/**', 'test/package/**'];

/**
 * These get a process each: `vi` replaces modules, globals or the clock, a fake browser leaves its state in the client's
 * modules, and a build starts resvg, which can start only once.
 */
const NEEDS_A_PROCESS = /\bvi\.|\/(fake-browser|device)\.ts'|\bbuild\b.* from 'vite'/;
const ISOLATED = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((path) => `test/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts'))
  .filter((path) => NEEDS_A_PROCESS.test(readFileSync(path, 'utf8')));

export default defineConfig({
  plugins: [directImports()],
  test: {
    reporters: reportFile ? ['default', ['json', { outputFile: reportFile }]] : ['default'],
    // Tests often wait for workerd, the disk or a page's timers, and more files than there are cores fill that time.
    maxWorkers: availableParallelism() + 2,
    // Files share their processes, since loading Miniflare, Playwright and the engine takes longer than most tests.
    isolate: false,
    // Most code runs too briefly to repay V8's optimiser or collector in full. Later Nodes lack the last flag, and need none.
    execArgv: [
      '--max-inlined-bytecode-size-cumulative=120',
      '--initial-old-space-size=400',
      ...(process.version.startsWith('v20.') ? ['--interrupt-budget=1000000'] : []),
    ],
    // Time-outs only catch hangs: speed is measured by `npm run bench`, never by a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'isolated', include: ISOLATED, exclude: NOT_IN_NODE, isolate: true } },
      {
        extends: true,
        test: { name: 'node', include: ['test/**/*.test.ts'], exclude: [...NOT_IN_NODE, ...ISOLATED] },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          testTimeout: 400_000,
          expect: { poll: { timeout: waitMs, interval: 150 } },
        },
      },
      {
        extends: true,
        test: {
          name: 'cross-browser',
          include: ['test/cross-browser/**/*.test.ts'],
          // The windows share one display, and a game pauses when its window loses the focus.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 200_000,
          expect: { poll: { timeout: waitMs, interval: 150 } },
        },
      },
      {
        extends: true,
        test: { name: 'package', include: ['test/package/**/*.test.ts'], testTimeout: 400_000 },
      },
    ],
  },
});
