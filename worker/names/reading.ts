// A name as a reader takes it in, with the usual disguises undone.
import { resolveConfusablesTransformer } from 'obscenity';
import { plainLetters } from './english-obscenity.ts';

export interface Reading {
  /** In lower case and without fancy forms, but with its digits and punctuation. */
  readonly text: string;
  /** Its Latin words with spaces between, in each way that they can be read. */
  readonly words: readonly string[];
  /** Its Latin letters with nothing between. */
  readonly letters: string;
  /** Its Korean words with spaces between. Syllables that stand alone are joined, as in 운 영 자. */
  readonly hangul: string;
}

const LOOKALIKES: Readonly<Record<string, string>> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
  '!': 'i',
};
const confusables = resolveConfusablesTransformer();

export function readingOf(name: string): Reading {
  const plain = plainLetters(name);
  // A capital starts a word in "ParkAdmin". It does not in "aDmIn", and digits are a number in "admin1".
  const spellings = [plain, plain.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')].map(latinized);
  const words = [...spellings, ...spellings.map(withoutLookalikes)].map((each) =>
    each.replace(/[^a-z]+/g, ' ').trim(),
  );
  return {
    text: name.normalize('NFKC').toLowerCase(),
    words,
    letters: withoutLookalikes(latinized(plain)).replace(/[^a-z]/g, ''),
    hangul: name
      .normalize('NFKC')
      .replace(/[^가-힣\s]/g, '')
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/(?<=(?:^| )[가-힣]) (?=[가-힣](?: |$))/g, ''),
  };
}

function withoutLookalikes(text: string): string {
  return text.replace(/[013457@$!]/g, (sign) => LOOKALIKES[sign] ?? sign);
}

/** A Cyrillic or Greek letter inside a Latin word is there for its looks. An accent is part of somebody's name. */
function latinized(text: string): string {
  const latin = text.replace(
    /(?<=[a-z])[\p{sc=Cyrillic}\p{sc=Greek}]|[\p{sc=Cyrillic}\p{sc=Greek}](?=[a-z])/giu,
    (letter) => String.fromCodePoint(confusables.transform(letter.charCodeAt(0)) ?? 32),
  );
  // Any other letter keeps its word whole, so that Nazím is not read as two.
  return latin.toLowerCase().replace(/[^\P{sc=Latin}a-z]/gu, 'q');
}
