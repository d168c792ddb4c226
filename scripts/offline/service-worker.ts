import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const SOURCE = fileURLToPath(new URL('../../client/platform/offline/service-worker.ts', import.meta.url));

/** Writes `sw.js` into a built site, with the paths of the files that it stores in advance. */
export async function writeServiceWorker(directory: string, stored: readonly string[]): Promise<void> {
  const entries = await Promise.all(
    stored.toSorted().map(async (path) => ({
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
    target: 'es2022',
    define: { STORED_FILES: JSON.stringify(entries), 'process.env.NODE_ENV': '"production"' },
  });
}

export function hashOf(contents: string | Uint8Array): string {
  return createHash('sha256').update(contents).digest('hex').slice(0, 16);
}
