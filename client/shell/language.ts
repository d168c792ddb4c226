import { computed } from '@preact/signals';
import { settings } from './settings.ts';

export type Language = 'ko' | 'en';

const browserLanguage: Language =
  navigator.languages.map((tag) => tag.split('-')[0]).find((code) => code === 'ko' || code === 'en') ?? 'en';

export const language = computed<Language>(() => {
  const chosen = settings.value.language;
  return chosen === 'auto' ? browserLanguage : chosen;
});

/**
 * A feature's texts, as `t().title` or `t().level(3)`. The Korean must have the shape of the English, and a
 * component that calls `t` follows the language.
 */
export function defineStrings<Strings>(strings: {
  readonly en: Strings;
  readonly ko: NoInfer<Strings>;
}): () => Strings {
  return () => strings[language.value];
}
