import { tsImport } from 'tsx/esm/api';
import { DEFAULT_LANGUAGE, LANGUAGE_CODES, type Language } from '../../engine/site/languages.ts';
import type en from './strings/en.ts';

/** Vite bundles its configuration, and leaves an import by a computed name to Node, which cannot read TypeScript. */
async function read(code: Language): Promise<[Language, typeof en]> {
  return [code, (await tsImport(`./strings/${code}.ts`, import.meta.url)).default];
}

/** The words of the page's notices and of the manifests, with the default language first. */
export const SITE_WORDS: ReadonlyMap<Language, typeof en> = new Map(
  await Promise.all([...new Set([DEFAULT_LANGUAGE, ...LANGUAGE_CODES])].map(read)),
);
