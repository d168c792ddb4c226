import type { Plugin, Rolldown } from 'vite';
import { NO_SCRIPT_FILE, TOO_OLD_FILE } from '../languages/notices.ts';
import { type Chunk, onDemandFiles } from '../loading/on-demand.ts';
import { ON_DEMAND_PICTURES, STORED_ONCE_USED } from '../loading/plan.ts';
import { APP_LINKS, appFiles, INSTALL_ONLY_FILES } from './app-files.ts';
import { writeServiceWorker } from './service-worker.ts';

/** Makes a build installable and playable offline: icons, manifests and a service worker. */
export function offline(): Plugin {
  return {
    name: 'bustle-park:offline',
    apply: 'build',

    transformIndexHtml: () => APP_LINKS.map((attrs) => ({ tag: 'link', attrs, injectTo: 'head' })),

    async generateBundle() {
      const files = await appFiles(this.environment.config.cacheDir);
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
    },

    async writeBundle({ dir }, bundle) {
      if (!dir) throw new Error('Offline play needs a build that writes to a directory');
      const stored = Object.keys(bundle).filter(
        (path) =>
          ![...INSTALL_ONLY_FILES, NO_SCRIPT_FILE, TOO_OLD_FILE].includes(path) &&
          !STORED_ONCE_USED.test(path) &&
          !path.endsWith('.map'),
      );
      await writeServiceWorker(dir, stored, [
        ...onDemandFiles(chunksOf(bundle)),
        ...stored.filter((path) => ON_DEMAND_PICTURES.test(path)),
      ]);
    },
  };
}

function chunksOf(bundle: Rolldown.OutputBundle): Chunk[] {
  const files = Object.values(bundle);
  // A Web Worker is bundled apart and arrives as a plain file, known to its user only by name.
  const workers = files.filter((file) => file.type === 'asset' && file.fileName.endsWith('.js'));
  return files
    .filter((file) => file.type === 'chunk')
    .map(({ fileName, isEntry, moduleIds, imports, dynamicImports, viteMetadata, code }) => ({
      fileName,
      isEntry,
      moduleIds,
      uses: [
        ...imports,
        ...dynamicImports,
        ...(viteMetadata?.importedCss ?? []),
        ...(viteMetadata?.importedAssets ?? []),
        ...workers.map((worker) => worker.fileName).filter((name) => code.includes(name)),
      ],
    }));
}
