import type { Plugin, Rolldown } from 'vite';
import { DEFAULT_LANGUAGE, LANGUAGE_CODES } from '../../engine/site/languages.ts';
import { SITE_WORDS } from './site-words.ts';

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
      const chunk = chunks.find(({ name }) => name === `texts-${code}-first`);
      if (!chunk) throw new Error(`There is no client/texts/${code}/first.ts`);
      // The page runs this chunk as soon as it arrives, and must not start the game that way.
      const imported = chunk.imports.find((path) => path.startsWith('assets/index-'));
      if (imported) throw new Error(`The first visit's texts in "${code}" import the game's own code`);
      return [code, `/${chunk.fileName}`];
    }),
  );
}
