import { isLanguage, type Language } from '../../engine/site/languages.ts';

/** Names a catalogue's download, such as `texts-ko-prism`. A language's grammar comes with its first catalogue. */
export function textsChunkOf(moduleId: string): string | undefined {
  const [, language, file] = /\/client\/texts\/([^/]+)\/([^/]+)\.ts$/.exec(moduleId) ?? [];
  return file && `texts-${language}-${file === 'grammar' ? 'first' : file}`;
}

/** The one language that a built file serves: a chunk of its texts, or its letters of the font. */
export function languageOfFile(path: string): Language | undefined {
  const code = /^assets\/(?:texts|jua)-([a-z]+)-/.exec(path)?.[1];
  return isLanguage(code) ? code : undefined;
}
