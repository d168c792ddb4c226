/**
 * The languages of the game, in the order that Settings offers them. Each has a folder in client/texts, and a file in
 * every `strings` folder. `name` is the language's own name for itself, and `locale` is the region that its texts
 * are written for.
 */
export const LANGUAGES = [
  { code: 'ko', name: '한국어', locale: 'ko-KR' },
  { code: 'en', name: 'English', locale: 'en-US' },
  { code: 'ja', name: '日本語', locale: 'ja-JP' },
  { code: 'es', name: 'Español', locale: 'es-ES' },
  { code: 'pt', name: 'Português', locale: 'pt-BR' },
] as const;

export type Language = (typeof LANGUAGES)[number]['code'];

export const LANGUAGE_CODES: readonly Language[] = LANGUAGES.map(({ code }) => code);

/** For a browser that asks for none of the languages. Its files also give the type of all the others. */
export const DEFAULT_LANGUAGE: Language = 'en';

export function isLanguage(code: unknown): code is Language {
  return LANGUAGE_CODES.some((listed) => listed === code);
}

/** The first of the game's languages that some tags ask for, such as `ca`, `es-419` and `EN`, whatever their region. */
export function findLanguage(tags: readonly string[]): Language | undefined {
  return tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]).find(isLanguage);
}

export function localeOf(language: Language): string {
  return LANGUAGES.find(({ code }) => code === language)?.locale ?? language;
}

/** Installed games keep asking for their manifest at this address. */
export function manifestPath(language: Language): string {
  return language === DEFAULT_LANGUAGE ? '/manifest.webmanifest' : `/manifest-${language}.webmanifest`;
}
