// What every game's level link has after its `#`: a version digit, the level's digits, and a check.

import { ok, type Result, refuse } from '../core/result.ts';
import { DigitReader, DigitWriter, seal, unseal } from './link-digits.ts';

export interface CodeRefusal {
  readonly code: 'too-long' | 'damaged' | 'newer';
}

/** Why a link does not open: its code cannot be read, or the level in it fails validation. */
export type LinkRefusal<Found> =
  CodeRefusal | { readonly code: 'invalid'; readonly findings: readonly Found[] };

/** Where a game plays the level that a link holds after its `#`. */
export const LINK_PATHS = { park: '/p', cat: '/arcade/cat/room' } as const;

/**
 * A link whose preview is in its sender's language, such as `/p.ja#…`. The preview is a static file, which no query can
 * choose, and the game ends a path at its dot.
 */
export function linkFrom(language: string, link: string): string {
  return link.replace(/#|$/, `.${language}$&`);
}

/** Chat apps and browsers carry a link of this length whole. */
export const MAX_CODE_LENGTH = 2000;

const LONGEST_ORDINARY_CODE = 300;
const LONGEST_TAIL = 24;

export function writeCode(version: string, write: (writer: DigitWriter) => void): string {
  const writer = new DigitWriter();
  write(writer);
  return seal(version + writer.text);
}

/** The letters and digits that a fragment starts with. A full stop that a chat app took along is not among them. */
export function codeOf(fragment: string): string {
  return /^#?([0-9A-Za-z]*)/.exec(fragment.slice(0, MAX_CODE_LENGTH + 2))?.[1] ?? '';
}

/** Reads only so far into a fragment, and nothing in a code is compressed, so it is quick on any input. */
export function readCode<Value>(
  fragment: string,
  version: string,
  read: (reader: DigitReader) => Value,
): Result<Value, CodeRefusal> {
  const code = codeOf(fragment);
  const text = unsealStart(code.slice(0, MAX_CODE_LENGTH));
  if (!text) return refuse({ code: code.length > MAX_CODE_LENGTH ? 'too-long' : 'damaged' });
  if (!text.startsWith(version)) return refuse({ code: 'newer' });
  const reader = new DigitReader(text.slice(version.length));
  const value = read(reader);
  return reader.isSpent ? ok(value) : refuse({ code: 'damaged' });
}

/**
 * A message's next words may have run into the code, and only the check can tell where the code ends. Each try hashes
 * all before it, so not every end is tried: an ordinary code may have any tail, and a very long one a word or two.
 */
function unsealStart(letters: string): string | undefined {
  for (let end = letters.length; end > 0; end--) {
    if (end < letters.length - LONGEST_TAIL) end = Math.min(end, LONGEST_ORDINARY_CODE);
    const text = unseal(letters.slice(0, end));
    if (text) return text;
  }
  return undefined;
}
