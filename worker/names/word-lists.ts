// Looks for listed words in a name. These are plain lists, since every pattern has to be compiled at start-up.
import type { Reading } from './reading.ts';

export const listOf = (text = ''): string[] => text.split(/\s+/).filter(Boolean);

/** Each is a list with spaces between, spelt as a `Reading` has it. A phrase is written as one word. */
interface Lists {
  /** These count even inside a longer word. */
  readonly unmistakable?: string;
  /** These are part of ordinary words too, so they count only where they stand as a word. */
  readonly words?: string;
  /** What one of `words` may be joined to, and still stand as a word. */
  readonly before?: string;
  readonly after?: string;
  /** These excuse whatever they hold. */
  readonly ordinary?: string;
}

type Finder = (name: Reading) => boolean;

/** For words in Latin letters, with or without their accents. */
export function latinFinder(lists: Lists): Finder {
  const { unmistakable, words, before, after, ordinary } = parse(lists);
  const standsAsWord = (text: string): boolean =>
    words.some(
      (word) =>
        text.includes(word) &&
        before.some(
          (start) => text.startsWith(start + word) && after.includes(text.slice((start + word).length)),
        ),
    );

  return ({ unaccented }) =>
    unaccented.some((all) => {
      const parts = all.filter(
        (part, at) => !ordinary.includes(part) && !ordinary.includes(all[at - 1] + part),
      );
      const joined = parts.join('');
      const edges = edgesOf(parts);
      // The end of one name and the start of the next can spell anything, as in Jamier David.
      const isFound = (word: string): boolean =>
        parts.some((part) => part.includes(word)) ||
        placesOf(word, joined).some((at) => edges.includes(at) && edges.includes(at + word.length));
      return unmistakable.some(isFound) || [...parts, joined].some(standsAsWord);
    });
}

/** These only draw a word out. */
const DRAWL = /^[ーっぁぃぅぇぉ]*/;

/** For Japanese, with kana listed as hiragana. It has no spaces, so a change of script ends a word too. */
export function japaneseFinder(lists: Lists): Finder {
  const { unmistakable, words, before, after, ordinary } = parse(lists);

  return ({ japanese }) => {
    const edges = edgesOf(japanese);
    const text = ordinary.reduce(
      (rest, word) => rest.replaceAll(word, '_'.repeat(word.length)),
      japanese.join(''),
    );
    const isEnd = (at: number): boolean =>
      edges.includes(at) || edges.includes(text.length - text.slice(at).replace(DRAWL, '').length);
    const standsAsWord = (start: number, end: number): boolean =>
      before.some((word) => text.endsWith(word, start) && edges.includes(start - word.length)) &&
      after.some((word) => text.startsWith(word, end) && isEnd(end + word.length));
    return (
      unmistakable.some((word) => text.includes(word)) ||
      words.some((word) => placesOf(word, text).some((at) => standsAsWord(at, at + word.length)))
    );
  };
}

function parse({ unmistakable, words, before, after, ordinary }: Lists): Record<keyof Lists, string[]> {
  return {
    unmistakable: listOf(unmistakable),
    words: listOf(words),
    before: ['', ...listOf(before)],
    after: ['', ...listOf(after)],
    ordinary: listOf(ordinary),
  };
}

/** Where each part begins or ends, once they are joined. */
export function edgesOf(parts: readonly string[]): number[] {
  return [0, ...parts.map((_, index) => parts.slice(0, index + 1).join('').length)];
}

function placesOf(word: string, text: string): number[] {
  const places: number[] = [];
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) places.push(at);
  return places;
}
