// The typefaces of the game and its cards, from their packages.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import { withAccents } from './accents.ts';

export interface Typeface {
  readonly name: string;
  readonly ttf: Buffer;
  readonly font: Font;
}

const { resolve } = createRequire(import.meta.url);

/** The fonts' packages, in the order that the licence page credits them. */
const PACKAGES = { jua: 'Jua', 'm-plus-rounded-1c': 'M PLUS Rounded 1c', 'gothic-a1': 'Gothic A1' };

const read = (path: string): Buffer => readFileSync(resolve(`@expo-google-fonts/${path}`));

function open(name: string, ttf: Buffer): Typeface {
  const font = create(ttf);
  if ('fonts' in font) throw new Error(`Expected ${name} to be one font, not a collection`);
  return { name, ttf, font };
}

/** A to Z, and the Hangul syllables in common use. */
export const JUA = open('jua', read('jua/400Regular/Jua_400Regular.ttf'));
/** Kana and kanji. */
export const M_PLUS = open('mplus', read('m-plus-rounded-1c/700Bold/MPLUSRounded1c_700Bold.ttf'));
export const ACCENTS = open('accents', withAccents(JUA.font, M_PLUS.font));

/** For cards alone: the rest of Hangul, with Greek and Cyrillic. */
export const gothicA1 = (): Typeface =>
  open('gothic', read('gothic-a1/800ExtraBold/GothicA1_800ExtraBold.ttf'));

/** The game's font is these three together. A character comes from the first that has it. */
export const GAME_TYPEFACES = [JUA, ACCENTS, M_PLUS];

export function typefaceOf(character: string): Typeface | undefined {
  return GAME_TYPEFACES.find(({ font }) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
}

export function charactersOf({ font }: Typeface): string[] {
  return font.characterSet.toSorted((a, b) => a - b).map((code) => String.fromCodePoint(code));
}

/** Every font's copyright notice and licence, as one text. */
export function licences(): string {
  return Object.entries(PACKAGES)
    .map(([folder, name]) => `${name}\n${'='.repeat(name.length)}\n\n${read(`${folder}/LICENSE_FONT`)}`)
    .join('\n\n\n');
}
