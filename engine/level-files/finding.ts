import type { Cell } from '../core/cell.ts';

/** Where in a level a finding belongs. */
export interface Place {
  /** A path such as `rides[2].at`; empty for the file as a whole. */
  readonly field: string;
  /** The board cell to pin it to. */
  readonly cell?: Cell;
  /** The line of the file, from 1, when the level was read from text. */
  readonly line?: number;
}

/** What is wrong with a level, as a code with parameters so that any language can word it, and where. */
export type Finding<Problem extends { readonly code: string } = FileProblem> = Problem & Place;

export type ValueType = 'object' | 'list' | 'text' | 'integer' | 'boolean';

/** The usual reasons why a text that was typed or pasted is not JSON. */
export type JsonSlip = 'trailing-comma' | 'markdown-fence' | 'comment' | 'wrong-quotes' | 'web-address';

/** What can be wrong with a level file of any game. `found` quotes the file, cut short. */
export type FileProblem =
  | { readonly code: 'too-large'; readonly maxBytes: number }
  | { readonly code: 'empty-file' }
  | { readonly code: 'not-text' }
  /** `found` is empty when the file ends too soon. */
  | { readonly code: 'not-json'; readonly column: number; readonly found: string; readonly slip?: JsonSlip }
  | { readonly code: 'repeated-field' }
  | { readonly code: 'missing-field' }
  | { readonly code: 'unknown-field'; readonly allowed: readonly string[] }
  | { readonly code: 'wrong-type'; readonly expected: ValueType; readonly found: string }
  | { readonly code: 'not-one-of'; readonly allowed: readonly string[]; readonly found: string }
  /** A word that the format allows and would take as something else, but that looks like a slip for `likely`. */
  | { readonly code: 'near-miss'; readonly found: string; readonly likely: string }
  | { readonly code: 'too-small'; readonly min: number; readonly found: number }
  | { readonly code: 'too-big'; readonly max: number; readonly found: number }
  /** These two count a list's entries or a text's characters. */
  | { readonly code: 'too-short'; readonly min: number; readonly found: number }
  | { readonly code: 'too-long'; readonly max: number; readonly found: number };

export type NearMiss = Finding<Extract<FileProblem, { code: 'near-miss' }>>;

const LONGEST_QUOTE = 24;

/** A value as a finding shows it: short, and with control characters escaped. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  if (typeof value === 'object' && value !== null) return '{…}';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

export function fieldPath(path: readonly PropertyKey[]): string {
  return path
    .map((key, depth) => (typeof key === 'number' ? `[${key}]` : `${depth > 0 ? '.' : ''}${String(key)}`))
    .join('');
}

/** Whether a value of the wrong type would be right without its quotes, as when a spreadsheet wrote it. */
export function isOnlyQuoted({ expected, found }: Extract<FileProblem, { code: 'wrong-type' }>): boolean {
  return expected === 'integer'
    ? /^"-?\d+"$/.test(found)
    : expected === 'boolean' && /^"(true|false)"$/i.test(found);
}
