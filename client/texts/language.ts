// A catalogue is one file of texts in each language's folder, and one download. It is fetched, in the language shown,
// along with the first code that uses it.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import {
  DEFAULT_LANGUAGE,
  findLanguage,
  LANGUAGE_CODES,
  type Language,
} from '../../engine/site/languages.ts';
import { type Settings, settings } from '../platform/settings.ts';

// The script in index.html makes the same choice, to fetch the first texts along with the game.
const browserLanguage = findLanguage(navigator.languages) ?? DEFAULT_LANGUAGE;

/** The language that a choice in Settings stands for. */
export function languageOf(choice: Settings['language']): Language {
  return choice === 'auto' ? browserLanguage : choice;
}

const wanted = computed(() => languageOf(settings.value.language));
const shown = signal(wanted.peek());

/** The language on screen. It follows Settings once the texts have arrived. */
export const language: ReadonlySignal<Language> = shown;

/** How to fetch each catalogue whose code has been loaded. */
const catalogues: ((language: Language) => Promise<void>)[] = [];
/** The texts that newly loaded code is still waiting for. */
const arriving = new Set<Promise<void>>();

/**
 * Takes a glob of `./<language>/<catalogue>.ts`, and returns a way to make each section's reader, which is called as
 * `t().title` or `t().level(3)`. A component that calls one follows the language. Code that is imported on demand must
 * be loaded through `lazy` or `withTexts`.
 */
export function defineCatalogue<Catalogue>(files: Readonly<Record<string, () => Promise<Catalogue>>>) {
  const loaded = new Map<Language, Catalogue>();
  async function load(code: Language): Promise<void> {
    const file = Object.entries(files).find(([path]) => path.startsWith(`./${code}/`))?.[1];
    if (!file) throw new Error(`client/texts/${code} lacks a catalogue`);
    if (!loaded.has(code)) loaded.set(code, await file());
  }
  catalogues.push(load);

  const first = load(shown.peek());
  const forget = () => arriving.delete(first);
  arriving.add(first);
  first.then(forget, forget);

  return <Name extends keyof Catalogue>(section: Name) =>
    (): Catalogue[Name] => {
      const catalogue = loaded.get(shown.value);
      if (!catalogue) throw new Error(`Texts in "${shown.value}" were read before they had arrived`);
      return catalogue[section];
    };
}

/** What `code` resolves to, once the catalogues that it brought have arrived too. */
export async function withTexts<Loaded>(code: Promise<Loaded>): Promise<Loaded> {
  const loaded = await code;
  while (arriving.size > 0) await Promise.all(arriving);
  return loaded;
}

/** Fetches every catalogue in use in a language, those that load meanwhile included. Resolves to whether it all arrived. */
export async function fetchLanguage(code: Language): Promise<boolean> {
  try {
    for (let done = 0; done < catalogues.length; ) {
      const rest = catalogues.slice(done);
      done = catalogues.length;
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
