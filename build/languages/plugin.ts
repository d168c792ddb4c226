import { tsImport } from 'tsx/esm/api';
import type { Plugin, Rolldown } from 'vite';
import { DEFAULT_LANGUAGE, LANGUAGE_CODES, type Language } from '../../engine/site/languages.ts';
import { FIRST_CATALOGUE } from '../loading/plan.ts';
import type en from './strings/en.ts';

/** Vite bundles its configuration, and leaves an import by a computed name to Node, which cannot read TypeScript. */
async function read(code: Language): Promise<[Language, typeof en]> {
  return [code, (await tsImport(`./strings/${code}.ts`, import.meta.url)).default];
}

/** The words of the page's notices and of the manifests, with the default language first. */
export const SITE_WORDS: ReadonlyMap<Language, typeof en> = new Map(
  await Promise.all([...new Set([DEFAULT_LANGUAGE, ...LANGUAGE_CODES])].map(read)),
);

/** Fills in what index.html has of each language: its notices, and where the first texts are. */
export function languages(): Plugin {
  return {
    name: 'bustle-park:languages',
    transformIndexHtml: (html, { bundle }) =>
      html
        .replace('NEEDS_SCRIPT', inEveryLanguage('needsScript', 'span').join(' '))
        .replace('TOO_OLD', inEveryLanguage('tooOld', 'p').join(''))
        .replace('OR_LATER', inEveryLanguage('orLater', 'span').join(' · '))
        .replace('DEFAULT_LANGUAGE', JSON.stringify(DEFAULT_LANGUAGE))
        .replace('FIRST_TEXTS', JSON.stringify(bundle ? firstTexts(bundle) : {})),
  };
}

function inEveryLanguage(notice: 'needsScript' | 'tooOld' | 'orLater', tag: string): string[] {
  const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return [...SITE_WORDS].map(([code, words]) => `<${tag} lang="${code}">${escaped(words[notice])}</${tag}>`);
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
