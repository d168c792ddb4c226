// Which characters go into which file of the font. A browser fetches a file only when it shows one of them.

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LANGUAGES } from '../../engine/site/languages.ts';
import { SITE_WORDS } from '../languages/plugin.ts';
import { FIRST_CATALOGUE, FIRST_LETTERS, type TextKeys } from '../loading/plan.ts';

export interface Subset {
  readonly name: string;
  readonly family: string;
  readonly characters: readonly string[];
}

/** Every language needs these, and Korean can do without the letters. */
const FIGURES = [...' 0123456789:.…'];
const LATIN = [...`${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))}·×–…‘’“”`];
/** No first screen shows these, though a nickname or an editor may. */
const SYMBOLS = [...'"#$%&*;<=>@[\\]^_`{|}~'];

/** The font's files, and for each language a sample with one character from each file that it uses. */
export async function cutFont(root: string): Promise<{ subsets: Subset[]; samples: Record<string, string> }> {
  const subsets: Subset[] = [];
  const samples: Record<string, string> = {};
  /** Returns one of the characters, or nothing if there are none. */
  function add(name: string, characters: readonly string[], family = 'Jua'): string {
    if (characters.length > 0) subsets.push({ name, family, characters });
    return characters[0] ?? '';
  }

  const figure = add('figures', FIGURES);
  const letter = add(
    'latin',
    LATIN.filter((character) => !FIGURES.includes(character) && !SYMBOLS.includes(character)),
  );
  const symbol = add('symbols', SYMBOLS);
  // A family of its own, so that listing the languages in Settings fetches none of them.
  add('names', ownLetters(LANGUAGES.map(({ name }) => name)), 'Jua Names');

  for (const [code, { dateLetters }] of SITE_WORDS) {
    const folder = join(root, 'client/texts', code);
    const read = (file: string): Promise<string> => readFile(join(folder, file), 'utf8');
    const catalogue = await read(`${FIRST_CATALOGUE}.ts`);
    const home = ownLetters([dateLetters.first, ...textsOf(catalogue, FIRST_LETTERS.home)]);
    const link = ownLetters(textsOf(catalogue, FIRST_LETTERS.link));
    const all = ownLetters([
      dateLetters.rest,
      ...(await Promise.all((await readdir(folder)).sort().map(read))),
    ]);
    const files = {
      first: home.filter((each) => link.includes(each)),
      home: home.filter((each) => !link.includes(each)),
      link: link.filter((each) => !home.includes(each)),
      more: all.filter((each) => !home.includes(each) && !link.includes(each)),
    };
    const own = Object.entries(files).map(([name, letters]) => add(`${code}-${name}`, letters));
    samples[code] = [figure, letter, symbol, ...own].join('');
  }
  return { subsets, samples };
}

/** The letters beyond A to Z. */
function ownLetters(texts: readonly string[]): string[] {
  return [...new Set(texts.join('').match(/\p{Letter}/gu))].filter((letter) => !LATIN.includes(letter));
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
