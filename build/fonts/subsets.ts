// Which characters go into which file of the font. A browser fetches a file only when it shows one of them.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LANGUAGES } from '../../engine/site/languages.ts';
import { SITE_WORDS } from '../languages/site-words.ts';

export interface Subset {
  readonly name: string;
  readonly family: string;
  readonly characters: readonly string[];
}

/** Every language needs these, and Korean can do without the letters. */
const FIGURES = [...' 0123456789:.…'];
const LATIN = [...`${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))}·×–…‘’“”`];

/** The texts that are shown on the way to the first level or to a link's board, by section of the first catalogue. A language's other letters come later. */
const FIRST_SCREENS: Readonly<Record<string, readonly string[] | 'all'>> = {
  home: 'all',
  parkCabinet: 'all',
  park: ['park', 'todaysPark', 'streak', 'midnight'],
  guided: ['send', 'toBeat', 'bays', 'warmUp'],
  play: ['level', 'continue', 'map'],
  common: ['help', 'settings', 'race', 'ranking', 'clubs', 'arcade', 'workshop', 'getPass', 'alreadyPlay'],
};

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
    LATIN.filter((character) => !FIGURES.includes(character)),
  );
  // A family of its own, so that listing the languages in Settings fetches none of them.
  add('names', ownLetters(LANGUAGES.map(({ name }) => name)), 'Jua Names');

  for (const [code, { dateLetters }] of SITE_WORDS) {
    const folder = join(root, 'client/texts', code);
    const read = (file: string): Promise<string> => readFile(join(folder, file), 'utf8');
    const catalogue = await read('first.ts');
    const firstTexts = Object.entries(FIRST_SCREENS).map(([section, keys]) =>
      pick(sectionOf(catalogue, section), keys),
    );
    const first = ownLetters([dateLetters.first, ...firstTexts]);
    const all = ownLetters([
      dateLetters.rest,
      ...(await Promise.all((await readdir(folder)).sort().map(read))),
    ]);
    const more = all.filter((character) => !first.includes(character));
    samples[code] = figure + letter + add(`${code}-first`, first) + add(`${code}-more`, more);
  }
  return { subsets, samples };
}

/** The letters beyond A to Z. */
function ownLetters(texts: readonly string[]): string[] {
  return [...new Set(texts.join('').match(/\p{Letter}/gu))].filter((letter) => !LATIN.includes(letter));
}

function sectionOf(catalogue: string, name: string): string {
  const source = catalogue.split(/^(?= {2}\w|\})/m).find((section) => section.startsWith(`  ${name}: {`));
  if (!source) throw new Error(`The first catalogue has no section called ${name}`);
  return source;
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
