/** Builds the command into dist/cli. What a command imports on demand is a file of its own, so the others start without it. */
import { rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { dependencies } from '../package.json';

const OUT = 'dist/cli';

await rm(OUT, { recursive: true, force: true });
await build({
  entryPoints: { main: 'cli/main.ts', console: 'cli/operator/console/console.css' },
  outdir: OUT,
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  external: Object.keys(dependencies),
  logLevel: 'warning',
});
