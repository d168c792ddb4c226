// Which characters go into which file of the font. A browser fetches a file only when it shows one of them.

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LANGUAGES, type Language } from '../../engine/site/languages.ts';
import { SITE_WORDS } from '../languages/plugin.ts';
import { FIRST_CATALOGUE, FIRST_LETTERS, type TextKeys } from '../loading/plan.ts';
import { charactersOf, GAME_TYPEFACES, JUA, type Typeface, typefaceOf } from './typefaces.ts';

export interface Subset {
  readonly name: string;
  readonly typeface: Typeface;
  /** In order. */
  readonly characters: readonly string[];
}

/** Every language needs these, and Korean can do without the letters. */
const FIGURES = [...' 0123456789:.'];
const LATIN = [...`${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))}“”`];
/** No first screen shows these, though a nickname or an editor may. */
const SYMBOLS = [...'"#$%&*;<=>@[\\]^_`{|}~'];

/** Letters beyond A to Z, and the punctuation that comes with them. Arrows, stars and the like are the system's. */
const BEYOND_LATIN = /(?![a-z])\p{Letter}|[¡¿«»\u3000-\u30ff\uff01-\uff5e]/giu;
/** The scripts that a name can be set in. Of any other, the typefaces have too few letters, or of another weight. */
const NAME_SCRIPTS = [
  /[\u00a1-\u021b\u1ea0-\u1ef9]/,
  /[\u3000-\u30ff\uff01-\uff5e]/,
  /\p{sc=Hangul}/u,
  /[\u4e00-\u9fff\uf900-\ufaff]/,
];

/** A language with no more letters than this has one file. More would cost more in requests than they save. */
const FEW_LETTERS = 60;
/** This many syllables weigh about 35 KB, and kanji 90 KB. */
const NAME_LETTERS_A_FILE = 330;

/** What every language uses. */
export const COMMON_SUBSETS: readonly Subset[] = Object.entries({
  figures: FIGURES,
  latin: LATIN.filter((character) => !FIGURES.includes(character) && !SYMBOLS.includes(character)),
  symbols: SYMBOLS,
}).map(([name, characters]) => ({ name, typeface: JUA, characters: characters.toSorted() }));

/** The letters of a language's texts, with those of each way to a first move apart. */
export async function languageSubsets(root: string, code: Language): Promise<Subset[]> {
  const { first = '', rest = '' } = SITE_WORDS.get(code)?.dateLetters ?? {};
  const folder = join(root, 'client/texts', code);
  const read = (file: string): Promise<string> => readFile(join(folder, file), 'utf8');
  const all = ownLetters([first, rest, ...(await Promise.all((await readdir(folder)).map(read)))]);
  if (all.length <= FEW_LETTERS) return byTypeface(`${code}-all`, all);

  const catalogue = await read(`${FIRST_CATALOGUE}.ts`);
  const home = ownLetters([first, ...textsOf(catalogue, FIRST_LETTERS.home)]);
  const link = ownLetters(textsOf(catalogue, FIRST_LETTERS.link));
  return Object.entries({
    first: home.filter((each) => link.includes(each)),
    home: home.filter((each) => !link.includes(each)),
    link: link.filter((each) => !home.includes(each)),
    more: all.filter((each) => !home.includes(each) && !link.includes(each)),
  }).flatMap(([part, letters]) => byTypeface(`${code}-${part}`, letters));
}

/** All the letters that a player's name may have, in slices. */
export function nameSubsets(): Subset[] {
  const letters = ownLetters(GAME_TYPEFACES.flatMap(charactersOf));
  const slices = NAME_SCRIPTS.flatMap((script) => {
    const own = letters.filter((letter) => script.test(letter));
    const count = Math.round(own.length / NAME_LETTERS_A_FILE) || 1;
    const size = Math.ceil(own.length / count);
    return Array.from({ length: count }, (_, at) => own.slice(at * size, (at + 1) * size));
  });
  return slices.flatMap((slice, at) => byTypeface(`names-${at}`, slice));
}

/** The languages' names for themselves, so that listing them in Settings fetches no slice. */
export function menuSubsets(): Subset[] {
  return byTypeface('menu', ownLetters(LANGUAGES.map(({ name }) => name)));
}

/**
 * A subset's `unicode-range`. Hangul and kanji are scattered, and a range for each would weigh on the first visit. So
 * a range runs on over those that none of the subsets has, for which the browser goes on to its next font.
 */
export function rangeOf(subset: Subset, among: readonly Subset[]): string {
  const own = new Set(subset.characters);
  const ranges: number[][] = [];
  let open: number[] | undefined;
  for (const character of among.flatMap(({ characters }) => characters).sort()) {
    const code = character.codePointAt(0) ?? 0;
    const gap = code - (open?.at(-1) ?? 0);
    if (!own.has(character)) open = undefined;
    else if (open && gap <= (code < 0x3000 ? 1 : 0x1000)) open[1] = code;
    else {
      open = [code];
      ranges.push(open);
    }
  }
  return ranges.map((ends) => `U+${ends.map((code) => code.toString(16)).join('-')}`).join();
}

/** A file holds one typeface. What none has is left to the system's font. */
function byTypeface(name: string, letters: readonly string[]): Subset[] {
  return GAME_TYPEFACES.map((typeface) => ({
    name: `${name}-${typeface.name}`,
    typeface,
    characters: letters.filter((letter) => typefaceOf(letter) === typeface),
  })).filter(({ characters }) => characters.length > 0);
}

function ownLetters(texts: readonly string[]): string[] {
  return [...new Set(texts.join('').match(BEYOND_LATIN))].sort();
}

/** The source of some texts of a catalogue. */
function textsOf(catalogue: string, wanted: TextKeys): string[] {
  const sections = catalogue.split(/^(?= {2}\w|\})/m);
  return Object.entries(wanted).map(([name, keys]) => {
    const opening = `  ${name}: {`;
    const source = sections.find((section) => section.startsWith(opening));
    if (!source) throw new Error(`The first catalogue has no section called ${name}`);
    return pick(source.slice(opening.length), keys);
  });
}

/** The source of a section's entries with these keys. An entry runs on over the lines that are indented further. */
function pick(source: string, keys: readonly string[] | 'all'): string {
  if (keys === 'all') return source;
  const lines = source.split('\n');
  const indentOf = (line: string): number => line.length - line.trimStart().length;
  return lines
    .flatMap((first, start) => {
      if (!keys.some((key) => first.trimStart().startsWith(`${key}:`))) return [];
      return lines.slice(
        start,
        lines.findIndex((line, at) => at > start && indentOf(line) <= indentOf(first)),
      );
    })
    .join('\n');
}
