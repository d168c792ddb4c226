import { defineConfig } from 'vitest/config';

const reportFile = process.env.TEST_REPORT;
/** How long a browser test waits for anything. A short wait brings a failure sooner. */
const waitMs = Number(process.env.TEST_WAIT_MS ?? 30_000);

export default defineConfig({
  test: {
    reporters: reportFile ? ['default', ['json', { outputFile: reportFile }]] : ['default'],
    // Vitest would leave one core free, which on two cores halves the speed.
    maxWorkers: '100%',
    // Time-outs only catch hangs: speed is measured by `npm run bench`, never by a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', 'test/cross-browser/**', 'test/package/**'],
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          expect: { poll: { timeout: waitMs } },
        },
      },
      {
        extends: true,
        test: {
          name: 'cross-browser',
          include: ['test/cross-browser/**/*.test.ts'],
          // The windows share one display, and a game pauses when its window loses the focus.
          fileParallelism: false,
          testTimeout: 200_000,
          expect: { poll: { timeout: waitMs } },
        },
      },
      {
        extends: true,
        test: { name: 'package', include: ['test/package/**/*.test.ts'], testTimeout: 400_000 },
      },
    ],
  },
});
