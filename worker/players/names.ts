import { ok, type Result, refuse } from '../../engine/core/result.ts';
import type { ApiRefusal } from '../http/errors.ts';
import { isObscene } from './obscenity.ts';

const MAX_CHARACTERS = 20;
/** The longest emoji, a kiss with two skin tones, has ten. More only serves to pile marks over other rows. */
const MAX_CODE_POINTS_A_CHARACTER = 10;
const MAX_CODE_UNITS = MAX_CHARACTERS * MAX_CODE_POINTS_A_CHARACTER * 2;

const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/u;
/** Hangul fillers are ignorable, and the blank Braille cell is a symbol: both are well-known empty names. */
const INVISIBLE = /^[\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]+$/u;
const INKED = /[^\p{Default_Ignorable_Code_Point}\p{M}\s]/u;
const PILED_MARKS = /\p{Mn}{5}/u;

/** A name as it is stored and shown. Its length is in characters as a reader counts them, so a flag is one. */
export function parseName(typed: string): Result<string, ApiRefusal> {
  const bad = (message: string) => refuse({ code: 'bad-name', message });
  const wrongLength = bad(`A name has 1 to ${MAX_CHARACTERS} characters.`);
  const trimmed = typed.trim();
  if (trimmed.length > 2 * MAX_CODE_UNITS) return wrongLength;

  const name = trimmed.normalize('NFC');
  if (FORBIDDEN.test(name)) return bad('A name cannot hold control or direction-override characters.');
  const characters = Array.from(new Intl.Segmenter('en').segment(name), ({ segment }) => segment);
  if (characters.length === 0 || characters.length > MAX_CHARACTERS) return wrongLength;
  if (!INKED.test(name) || characters.some((character) => INVISIBLE.test(character))) {
    return bad('A name cannot hold invisible characters.');
  }
  if (PILED_MARKS.test(name) || characters.some((each) => [...each].length > MAX_CODE_POINTS_A_CHARACTER)) {
    return bad('A name cannot pile that many marks on one character.');
  }
  if (isObscene(name))
    return refuse({ code: 'obscene-name', message: 'That name is offensive. Choose another.' });
  return ok(name);
}
