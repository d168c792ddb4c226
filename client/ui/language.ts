// Each feature keeps its texts in a file for each language, and only the files of the language shown are fetched.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { DEFAULT_LANGUAGE, isLanguage, LANGUAGE_CODES, type Language } from '../../engine/site/languages.ts';
import { type Settings, settings } from './settings.ts';

// The script in index.html makes the same choice, to fetch the first texts along with the game.
const browserLanguage =
  navigator.languages.map((tag) => tag.split('-')[0]).find(isLanguage) ?? DEFAULT_LANGUAGE;

/** The language that a choice in Settings stands for. */
export function languageOf(choice: Settings['language']): Language {
  return choice === 'auto' ? browserLanguage : choice;
}

const wanted = computed(() => languageOf(settings.value.language));
const shown = signal(wanted.peek());

/** The language on screen. It follows Settings once the texts have arrived. */
export const language: ReadonlySignal<Language> = shown;

/** How to fetch the texts of each feature whose code has been loaded. */
const features: ((language: Language) => Promise<void>)[] = [];
/** The texts that newly loaded code is still waiting for. */
const arriving = new Set<Promise<void>>();

/**
 * A feature's texts, as `t().title` or `t().level(3)`, from a glob of `./strings/<language>.ts`. A component that
 * calls `t` follows the language. Code that is imported on demand must be loaded through `lazy` or `withTexts`.
 */
export function defineStrings<Strings>(
  files: Readonly<Record<string, () => Promise<Strings>>>,
): () => Strings {
  const loaded = new Map<Language, Strings>();
  async function load(code: Language): Promise<void> {
    const file = files[`./strings/${code}.ts`];
    if (!file) throw new Error(`A strings folder lacks ${code}.ts`);
    if (!loaded.has(code)) loaded.set(code, await file());
  }
  features.push(load);

  const first = load(shown.peek());
  const forget = () => arriving.delete(first);
  arriving.add(first);
  first.then(forget, forget);

  return () => {
    const strings = loaded.get(shown.value);
    if (!strings) throw new Error(`Texts in "${shown.value}" were read before they had arrived`);
    return strings;
  };
}

/** What `code` resolves to, once the texts of the features that it brought have arrived too. */
export async function withTexts<Loaded>(code: Promise<Loaded>): Promise<Loaded> {
  const loaded = await code;
  while (arriving.size > 0) await Promise.all(arriving);
  return loaded;
}

/** Fetches a language for every feature, those that load meanwhile included. Resolves to whether it all arrived. */
export async function fetchLanguage(code: Language): Promise<boolean> {
  try {
    for (let done = 0; done < features.length; ) {
      const rest = features.slice(done);
      done = features.length;
      await Promise.all(rest.map((load) => load(code)));
    }
    return true;
  } catch {
    return false;
  }
}

/**
 * Fetches the first texts, and from then on follows Settings. Offline, the wanted language may never have been
 * stored, and then one that was is shown. Resolves to whether there are any texts to show.
 */
export async function startLanguage(): Promise<boolean> {
  for (const code of new Set([wanted.peek(), ...LANGUAGE_CODES])) {
    if (!(await fetchLanguage(code))) continue;
    shown.value = code;
    wanted.subscribe(async (next) => {
      if ((await fetchLanguage(next)) && next === wanted.peek()) shown.value = next;
    });
    return true;
  }
  return false;
}
