import { fileURLToPath } from 'node:url';
import { type BuildOptions, buildSync } from 'esbuild';

/** The daily Worker as one minified script, as a release would have it. */
export function bundleDailyWorker(options: BuildOptions) {
  const entryPoints = [fileURLToPath(new URL('./daily-worker.ts', import.meta.url))];
  return buildSync({ entryPoints, bundle: true, minify: true, ...options, write: false }).outputFiles[0].text;
}
