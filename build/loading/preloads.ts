// A browser learns of a lazy file only when the script that imports it runs, and each such step costs a round trip.
import type { Plugin, Rolldown } from 'vite';
import { BOARD_ADDRESSES } from './plan.ts';

/** Tells index.html which files to fetch along with the game, by the first part of the address. */
export function preloads(): Plugin {
  return {
    name: 'bustle-park:preloads',
    transformIndexHtml(html, { bundle }) {
      const files = Object.entries(BOARD_ADDRESSES)
        .filter(([, modules]) => modules.length > 0)
        .map(([section, modules]) => [section, bundle ? filesOf(modules, bundle) : []]);
      return html.replace('FIRST_FILES', JSON.stringify(Object.fromEntries(files)));
    },
  };
}

/** The scripts and styles of some modules and of all that they import, without those that the page has anyway. */
function filesOf(modules: readonly string[], bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');

  function reach(starts: readonly Rolldown.OutputChunk[]): string[] {
    // A set's loop also visits what is added along the way.
    const reached = new Set(starts);
    for (const { imports } of reached) {
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) reached.add(chunk);
    }
    return [...reached].flatMap((chunk) => [chunk.fileName, ...(chunk.viteMetadata?.importedCss ?? [])]);
  }

  const starts = modules.map((module) => {
    const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/${module}`)));
    if (!chunk) throw new Error(`There is no ${module} to preload`);
    return chunk;
  });
  const loaded = reach(chunks.filter(({ isEntry }) => isEntry));
  return [...new Set(reach(starts))].filter((file) => !loaded.includes(file)).map((file) => `/${file}`);
}
