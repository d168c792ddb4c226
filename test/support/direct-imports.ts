import type { Plugin } from 'vite';

const COMPUTES = /\/(engine|art|cards|board\/scene)\/.*\.ts$/;
const NAMED_IMPORT = /^import \{([^}]+)\} from ("\.[^"]+");/gm;

/**
 * Vitest reads each imported name through a getter at every use, which slows a search by a fifth. This has the modules
 * that compute read each once. None of them has an import cycle or an export that changes.
 */
export function directImports(): Plugin {
  return {
    name: 'direct-imports',
    enforce: 'post',
    transform: {
      filter: { id: COMPUTES },
      handler: (code) => ({
        code: code.replace(
          NAMED_IMPORT,
          (_, names, from, at) =>
            `import * as $${at} from ${from}; const {${names.replaceAll(' as ', ': ')}} = $${at};`,
        ),
        // No line moves.
        map: null,
      }),
    },
  };
}
