import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { languageOfFile } from '../loading/chunks.ts';
import { BUILD_TARGET } from '../supported-browsers.ts';

const SOURCE = fileURLToPath(new URL('../../client/platform/offline/service-worker.ts', import.meta.url));

/**
 * Writes `sw.js` into a built site, with the paths of the files that it stores. Of those that serve one language, it
 * stores only the visitor's, and those of the `arcade` wait for a second visit.
 */
export async function writeServiceWorker(
  directory: string,
  stored: readonly string[],
  arcade: readonly string[],
): Promise<void> {
  const files = stored.toSorted().map((path) => ({
    path,
    language: languageOfFile(path),
    isArcade: arcade.includes(path) || undefined,
  }));
  const extras = files.filter(({ language, isArcade }) => language || isArcade);
  const entries = await Promise.all(
    files
      .filter((file) => !extras.includes(file))
      .map(async ({ path }) => ({
        url: `/${path}`,
        // A name under assets/ holds its own hash, and without a revision it is taken from the browser's cache.
        revision: path.startsWith('assets/') ? null : hashOf(await readFile(join(directory, path))),
      })),
  );
  await build({
    entryPoints: [SOURCE],
    outfile: join(directory, 'sw.js'),
    bundle: true,
    minify: true,
    target: BUILD_TARGET,
    define: {
      STORED_FILES: JSON.stringify(entries),
      EXTRA_FILES: JSON.stringify(extras.map(({ path, ...rest }) => ({ url: `/${path}`, ...rest }))),
      'process.env.NODE_ENV': '"production"',
    },
  });
}

export function hashOf(contents: string | Uint8Array): string {
  return createHash('sha256').update(contents).digest('hex').slice(0, 16);
}
