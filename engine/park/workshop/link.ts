import { ok, type Result, refuse } from '../../core/result.ts';
import type { ParkFinding } from '../level-findings.ts';
import { parseLevel } from '../level-schema.ts';
import { DigitReader, DigitWriter, seal, unseal } from './link-digits.ts';
import { readV1, type SharedLevel, writeV1 } from './link-v1.ts';

export type LinkRefusal =
  | { readonly code: 'too-long' | 'damaged' | 'newer' }
  | { readonly code: 'invalid'; readonly findings: readonly ParkFinding[] };

const VERSION = '1';

/** More than any level within the format's limits takes. */
export const MAX_CODE_LENGTH = 2000;

/** A valid level as a path and a fragment, which browsers never send to the server. */
export function formatLevelLink(shared: SharedLevel): string {
  const writer = new DigitWriter();
  writeV1(writer, shared);
  return `/p#${seal(VERSION + writer.text)}`;
}

/** The letters and digits that a fragment starts with. A full stop that a chat app took along is not among them. */
export function codeOf(fragment: string): string {
  return /^#?([0-9A-Za-z]*)/.exec(fragment.slice(0, MAX_CODE_LENGTH + 2))?.[1] ?? '';
}

/** Reads and validates a link's fragment. It never searches and reads only so far, so it is quick on any input. */
export function parseLevelLink(fragment: string): Result<SharedLevel, LinkRefusal> {
  const code = codeOf(fragment);
  if (code.length > MAX_CODE_LENGTH) return refuse({ code: 'too-long' });
  const text = unseal(code);
  if (!text) return refuse({ code: 'damaged' });
  if (!text.startsWith(VERSION)) return refuse({ code: 'newer' });

  const reader = new DigitReader(text.slice(VERSION.length));
  const { level, zone } = readV1(reader);
  if (!reader.isSpent) return refuse({ code: 'damaged' });
  const valid = parseLevel(level);
  return valid.ok ? ok({ level: valid.value, zone }) : refuse({ code: 'invalid', findings: valid.error });
}
