import { ok, type Result, refuse } from '../../engine/core/result.ts';
import type { ApiRefusal } from '../http/errors.ts';
import type { NameReason } from '../http/types.ts';
import { holdsContactDetails } from './contact-details.ts';
import { hasEnglishObscenity } from './english-obscenity.ts';
import { isHateful } from './hate-terms.ts';
import { hasIberianObscenity } from './iberian-obscenity.ts';
import { hasJapaneseObscenity } from './japanese-obscenity.ts';
import { hasKoreanObscenity } from './korean-obscenity.ts';
import { type Reading, readingOf } from './reading.ts';
import { posesAsStaff } from './staff-names.ts';

const MAX_CHARACTERS = 20;
/** The longest emoji, a kiss with two skin tones, has ten. More only serves to pile marks over other rows. */
const MAX_CODE_POINTS_A_CHARACTER = 10;
export const MAX_CODE_UNITS = MAX_CHARACTERS * MAX_CODE_POINTS_A_CHARACTER * 2;

const GRAPHEMES = new Intl.Segmenter('en');

const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/u;
/** Hangul fillers are ignorable, and the blank Braille cell is a symbol: both are well-known empty names. */
const INVISIBLE = /^[\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]+$/u;
const INKED = /[^\p{Default_Ignorable_Code_Point}\p{M}\s]/u;
/** Keyboards for scripts without spaces put a zero-width one between words, and Mongolian sets off a last vowel so. */
const ORDINARY_BREAK =
  /(?<=[\p{sc=Khmer}\p{sc=Lao}\p{sc=Myanmar}\p{sc=Thai}])\u200b(?=\p{L})|(?<=\p{sc=Mongolian})\u180e(?=\p{L})/gu;
/** A Burmese or Tibetan syllable can carry four marks that take no room of their own, and a keycap has one frame. */
const MAX_MARKS = { stacked: 4, enclosing: 1 };

/** Like an obscenity, these are refused for what they say. `reason` lets the game tell the player which it was. */
const UNWELCOME: readonly { reason: NameReason; applies(name: Reading): boolean; message: string }[] = [
  { reason: 'hate', applies: isHateful, message: 'A name cannot hold a hate term.' },
  {
    reason: 'contact',
    applies: holdsContactDetails,
    message: 'A name cannot hold a phone number, an address or a link.',
  },
  { reason: 'staff', applies: posesAsStaff, message: 'A name cannot pose as the staff of the game.' },
];

/** A name as it is stored and shown. Its length is in characters as a reader counts them, so a flag is one. */
export function parseName(typed: string): Result<string, ApiRefusal> {
  const bad = (message: string) => refuse({ code: 'bad-name', message });
  const wrongLength = bad(`A name has 1 to ${MAX_CHARACTERS} characters.`);
  const trimmed = typed.trim();
  if (trimmed.length > 2 * MAX_CODE_UNITS) return wrongLength;

  const name = trimmed.normalize('NFC');
  if (FORBIDDEN.test(name)) return bad('A name cannot hold control or direction-override characters.');
  const characters = charactersOf(name.replace(ORDINARY_BREAK, ''));
  if (characters.length === 0 || characters.length > MAX_CHARACTERS) return wrongLength;
  if (!INKED.test(name) || characters.some((character) => INVISIBLE.test(character))) {
    return bad('A name cannot hold invisible characters.');
  }
  if (characters.some(isPiled)) return bad('A name cannot pile that many marks on one character.');
  const visible = name.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const reading = readingOf(visible);
  if (
    hasEnglishObscenity(visible) ||
    hasKoreanObscenity(visible) ||
    hasJapaneseObscenity(reading) ||
    hasIberianObscenity(reading)
  )
    return refuse({ code: 'obscene-name', message: 'That name is offensive. Choose another.' });
  const unwelcome = UNWELCOME.find(({ applies }) => applies(reading));
  return unwelcome
    ? refuse({ code: 'obscene-name', reason: unwelcome.reason, message: unwelcome.message })
    : ok(name);
}

/** Unicode parts some vowel signs, most of them Burmese, from their consonant. A reader does not. */
function charactersOf(name: string): string[] {
  const characters: string[] = [];
  for (const { segment } of GRAPHEMES.segment(name)) {
    const base = /^\p{Mc}/u.test(segment) ? (characters.pop() ?? '') : '';
    characters.push(base + segment);
  }
  return characters;
}

/** Marks are counted on each letter of a conjunct, and a joiner between them does not start the count again. */
function isPiled(character: string): boolean {
  const count = (text: string, marks: RegExp): number => text.match(marks)?.length ?? 0;
  const runs = character.replace(/\p{Default_Ignorable_Code_Point}/gu, '').split(/\P{M}/u);
  return (
    [...character].length > MAX_CODE_POINTS_A_CHARACTER ||
    count(character, /\p{Me}/gu) > MAX_MARKS.enclosing ||
    runs.some((run) => count(run, /[\p{Mn}\p{Me}]/gu) > MAX_MARKS.stacked)
  );
}
