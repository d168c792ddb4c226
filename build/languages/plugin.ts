import { posix } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import type { Plugin, Rolldown } from 'vite';
import { present } from '../../engine/core/result.ts';
import { DEFAULT_LANGUAGE, LANGUAGE_CODES, type Language } from '../../engine/site/languages.ts';
import { FIRST_CATALOGUE } from '../loading/plan.ts';
import { NO_SCRIPT_FILE, noScriptStyle, TOO_OLD_FILE, tooOldScript } from './notices.ts';
import type en from './strings/en.ts';

/** Vite bundles its configuration, and leaves an import by a computed name to Node, which cannot read TypeScript. */
async function read(code: Language): Promise<[Language, typeof en]> {
  return [code, (await tsImport(`./strings/${code}.ts`, import.meta.url)).default];
}

/** The words of the page's notices and of the manifests, with the default language first. */
export const SITE_WORDS: ReadonlyMap<Language, typeof en> = new Map(
  await Promise.all([...new Set([DEFAULT_LANGUAGE, ...LANGUAGE_CODES])].map(read)),
);

/** Fills in what index.html has of the languages, and writes the files that hold its notices in the others. */
export function languages(): Plugin {
  const { needsScript, tooOld, orLater } = present(SITE_WORDS.get(DEFAULT_LANGUAGE));
  return {
    name: 'bustle-park:languages',
    // Shared, it would be one more request, or would start the game from a language's first texts.
    resolveId: {
      order: 'pre',
      filter: { id: /^\.\.\/region\.ts$/ },
      handler: (id, importer = '') =>
        `${posix.join(importer, '..', id)}?${posix.basename(posix.dirname(importer))}`,
    },
    transformIndexHtml: (html, { bundle }) =>
      html
        .replace('NEEDS_SCRIPT', `${needsScript}<link rel="stylesheet" href="/${NO_SCRIPT_FILE}">`)
        .replace('TOO_OLD_FILE', TOO_OLD_FILE)
        .replace('TOO_OLD', tooOld)
        .replace('OR_LATER', orLater)
        .replace('DEFAULT_LANGUAGE', JSON.stringify(DEFAULT_LANGUAGE))
        .replace('FIRST_TEXTS', JSON.stringify(bundle ? firstTexts(bundle) : {})),
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: NO_SCRIPT_FILE, source: noScriptStyle(SITE_WORDS) });
      this.emitFile({ type: 'asset', fileName: TOO_OLD_FILE, source: tooOldScript(SITE_WORDS) });
    },
  };
}

/** The address of each language's first chunk. */
function firstTexts(bundle: Rolldown.OutputBundle): Record<string, string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  return Object.fromEntries(
    LANGUAGE_CODES.map((code) => {
      const chunk = chunks.find(({ name }) => name === `texts-${code}-${FIRST_CATALOGUE}`);
      if (!chunk) throw new Error(`There is no client/texts/${code}/${FIRST_CATALOGUE}.ts`);
      // The page runs this chunk as soon as it arrives, and must not start the game that way.
      const imported = chunk.imports.find((path) => path.startsWith('assets/index-'));
      if (imported) throw new Error(`The first visit's texts in "${code}" import the game's own code`);
      return [code, `/${chunk.fileName}`];
    }),
  );
}
