import type { Plugin } from 'vite';

/** Most of the functions in these run before the first move. */
const FIRST_BOARD_CHUNKS = ['index', 'challenge', 'park-view'];

/** Has Chrome compile a first board's scripts in the background as they arrive, not on the page's thread as each function is called. */
export function compileHints(): Plugin {
  return {
    name: 'bustle-park:compile-hints',
    generateBundle: {
      // The hint counts only at the very top, where Vite writes a line of its own after every banner.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== 'chunk' || !FIRST_BOARD_CHUNKS.includes(file.name)) continue;
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
          const map = bundle[`${file.fileName}.map`];
          // In a source map, a semicolon starts the next line.
          if (map?.type === 'asset') map.source = String(map.source).replace('"mappings":"', '$&;');
        }
      },
    },
  };
}
