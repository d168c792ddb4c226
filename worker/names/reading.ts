// A name as a reader takes it in, with the usual disguises undone.
import { englishRecommendedBlacklistMatcherTransformers } from 'obscenity';

export interface Reading {
  /** In lower case and without fancy forms, but with its digits and punctuation. */
  readonly text: string;
  /** Its Latin words with spaces between, in each way that they can be read. */
  readonly words: readonly string[];
  /** The same without accents or drawn-out letters, a word at a time. Since coño is not cono, ñ is "nh". */
  readonly unaccented: readonly (readonly string[])[];
  /** Its Latin letters with nothing between. */
  readonly letters: string;
  /** Its Korean words with spaces between. Syllables that stand alone are joined, as in 운 영 자. */
  readonly hangul: string;
  /** Each run of kanji, hiragana or katakana. Katakana is given as hiragana, and no other kana are merged. */
  readonly japanese: readonly string[];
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
/** Three or more letters that stand alone, as in "b a d" or "b.a.d". */
const SPELT_OUT = /(?<![a-z])[a-z](?:[^a-z]+[a-z](?![a-z])){2,}/gi;
const JAPANESE_RUN = /[ぁ-ゖ][ぁ-ゖー]*|[ァ-ヶ][ァ-ヶー]*|[一-鿿々]+|ー/g;
const KATAKANA_OFFSET = 0x60;

export function readingOf(name: string): Reading {
  const plain = plainLetters(name);
  const text = name.normalize('NFKC').toLowerCase();
  const bare = name
    .normalize('NFKD')
    .replace(/(?<=n)\u0303/g, 'h')
    .replace(/(?<=N)\u0303/g, 'H')
    .replace(/[\u0300-\u036f]/g, '');
  return {
    text,
    words: wordsOf(plain),
    unaccented: [...new Set(wordsOf(plainLetters(bare)))].map((each) => withoutDrawl(each).split(' ')),
    letters: withoutLookalikes(latinized(plain)).replace(/[^a-z]/g, ''),
    hangul: /[가-힣]/.test(text) ? hangulOf(text) : '',
    // 4 is read し, and typed for it.
    japanese: text.replaceAll('4ね', ' しね').match(JAPANESE_RUN)?.map(asHiragana) ?? [],
  };
}

/** Without fancy letter forms, marks that belong to no letter, and gaps between letters that are spelt out. */
export function plainLetters(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/(?<=[a-zA-Z])\p{M}+/gu, '')
    .replace(SPELT_OUT, (letters) => letters.replace(/[^a-z]/gi, ''));
}

/** A capital starts a word in "ParkAdmin". It does not in "aDmIn", so both spellings are given. */
export function spellingsOf(text: string): string[] {
  return [...new Set([text, text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')])];
}

/** Digits are letters in "adm1n", and a number in "admin1". */
function wordsOf(plain: string): string[] {
  const spellings = spellingsOf(plain).map(latinized);
  return [...spellings, ...spellings.map(withoutLookalikes)].map((each) =>
    each.replace(/[^a-z]+/g, ' ').trim(),
  );
}

/** A double consonant stays, since Zora and Pola are names. */
function withoutDrawl(text: string): string {
  return text.replace(/a+|e+|i+|o+|u+|r{3,}|l{3,}|s{3,}|t{3,}/g, (run) =>
    run.slice(0, 'rl'.includes(run.charAt(0)) ? 2 : 1),
  );
}

function hangulOf(text: string): string {
  return text
    .replace(/[^가-힣\s]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=(?:^| )[가-힣]) (?=[가-힣](?: |$))/g, '');
}

function asHiragana(text: string): string {
  return text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET));
}

/** In lower case, with each sign and foreign letter as the Latin letter that the library takes it for. */
export function asLibraryReads(text: string): string {
  const read = (letter: string): number =>
    englishRecommendedBlacklistMatcherTransformers.reduce(
      (code, step) => ('transform' in step ? (step.transform(code) ?? code) : code),
      letter.codePointAt(0) ?? 0,
    );
  return String.fromCodePoint(...Array.from(text, read));
}

function withoutLookalikes(text: string): string {
  return text.replace(/[013457@$!]/g, (sign) => LOOKALIKES[sign] ?? sign);
}

/** A Cyrillic or Greek letter inside a Latin word is there for its looks. An accent is part of somebody's name. */
function latinized(text: string): string {
  const latin = text.replace(/(?<=[a-zA-Z])[\u0370-\u052f]|[\u0370-\u052f](?=[a-zA-Z])/g, asLibraryReads);
  // Any other letter keeps its word whole, so that Nazím is not read as two.
  return latin.toLowerCase().replace(/[^\P{sc=Latin}a-z]/gu, 'q');
}
