/** Builds the Worker into dist/worker, and adds what the platform needs to the client that vite has built. */
import { readFile, rm, writeFile } from 'node:fs/promises';
import { build, type Plugin } from 'esbuild';
import { pageHeaders } from '../worker/pages/security.ts';
import { writeCardAssets } from './worker/card-assets.ts';

const CLIENT = 'dist/client';
const WORKER = 'dist/worker';

/** The app stays a module of its own, so that the tests' entry runs the very file that is deployed. */
const separateModules: Plugin = {
  name: 'separate-modules',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/app\.ts$/ }, () => ({ path: './app.js', external: true }));
  },
};

async function bundleWorker(): Promise<void> {
  await build({
    entryPoints: ['worker/index.ts', 'worker/app.ts'],
    outdir: WORKER,
    bundle: true,
    format: 'esm',
    target: 'es2024',
    conditions: ['workerd', 'worker'],
    external: ['*.wasm', '*.ttf'],
    plugins: [separateModules],
    logLevel: 'warning',
  });
}

async function writeHeaders(): Promise<void> {
  const rules = {
    '/*': await pageHeaders(await readFile(`${CLIENT}/index.html`, 'utf8')),
    '/assets/*': { 'Cache-Control': 'public, max-age=31536000, immutable' },
    '/sw.js': { 'Cache-Control': 'no-cache' },
  };
  const lines = Object.entries(rules).flatMap(([path, headers]) => [
    path,
    ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`),
  ]);
  await writeFile(`${CLIENT}/_headers`, `${lines.join('\n')}\n`);
}

await rm(WORKER, { recursive: true, force: true });
await Promise.all([bundleWorker(), writeHeaders()]);
await writeCardAssets(WORKER, CLIENT);
