/** Builds the Worker into dist/worker, and adds what the platform needs to the client that vite has built. */
import { rm } from 'node:fs/promises';
import { build, type Plugin } from 'esbuild';
import * as shipped from '../../worker/boards/shipped.ts';
import { writeCardAssets } from './card-assets.ts';
import { writeStaticSite } from './static-site.ts';

const CLIENT = 'dist/client';
const WORKER = 'dist/worker';

/** The app stays a module of its own, so that the tests' entry runs the very file that is deployed. */
const separateModules: Plugin = {
  name: 'separate-modules',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/app\.ts$/ }, () => ({ path: './app.js', external: true }));
  },
};

const shippedValues: Plugin = {
  name: 'shipped-values',
  setup(bundler) {
    bundler.onLoad({ filter: /worker[\\/]boards[\\/]shipped\.ts$/ }, () => ({
      contents: Object.entries(shipped)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n'),
    }));
  },
};

async function bundleWorker(): Promise<void> {
  await build({
    entryPoints: ['worker/index.ts', 'worker/app.ts'],
    outdir: WORKER,
    bundle: true,
    format: 'esm',
    target: 'es2024',
    // Less text is less to scan at start-up. Names stay, and lines stay short, so that a logged stack can be read.
    minifyWhitespace: true,
    lineLimit: 200,
    conditions: ['workerd', 'worker', 'browser'],
    external: ['cloudflare:workers', 'node:async_hooks', '*.bin'],
    plugins: [separateModules, shippedValues],
    logLevel: 'warning',
  });
}

await rm(WORKER, { recursive: true, force: true });
await Promise.all([bundleWorker(), writeStaticSite(CLIENT)]);
await writeCardAssets(WORKER, CLIENT);
