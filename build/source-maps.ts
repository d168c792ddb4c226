import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';

/** Moves the client's source maps to a folder beside the site. They are for the operator, and are never served. */
export function sourceMaps(): Plugin {
  return {
    name: 'bustle-park:source-maps',
    apply: 'build',
    config: () => ({
      build: { sourcemap: 'hidden', rolldownOptions: { output: { sourcemapExcludeSources: true } } },
    }),
    async writeBundle({ dir = '' }) {
      const maps = `${dir}-maps`;
      await rm(maps, { recursive: true, force: true });
      await mkdir(maps);
      const files = (await readdir(dir, { recursive: true })).filter((file) => file.endsWith('.js.map'));
      await Promise.all(files.map((file) => rename(join(dir, file), join(maps, basename(file)))));
    },
  };
}
