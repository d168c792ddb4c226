import type { Plugin } from 'vite';
import { APP_LINKS, appFiles } from './app-files.ts';
import { onDemandFiles } from './on-demand.ts';
import { writeServiceWorker } from './service-worker.ts';

/** Makes a build installable and playable offline: icons, manifests and a service worker. */
export function offline(): Plugin {
  return {
    name: 'bustle-park:offline',
    apply: 'build',

    transformIndexHtml: () => APP_LINKS.map((attrs) => ({ tag: 'link', attrs, injectTo: 'head' })),

    async generateBundle() {
      for (const [fileName, source] of await appFiles()) this.emitFile({ type: 'asset', fileName, source });
    },

    async writeBundle({ dir }, bundle) {
      if (!dir) throw new Error('Offline play needs a build that writes to a directory');
      const chunks = Object.values(bundle)
        .filter((file) => file.type === 'chunk')
        .map(({ fileName, isEntry, moduleIds, imports, dynamicImports, viteMetadata }) => ({
          fileName,
          isEntry,
          moduleIds,
          uses: [
            ...imports,
            ...dynamicImports,
            ...(viteMetadata?.importedCss ?? []),
            ...(viteMetadata?.importedAssets ?? []),
          ],
        }));
      await writeServiceWorker(dir, onDemandFiles(chunks));
    },
  };
}
