import { type Result, refuse } from '../core/result.ts';
import type { Place } from './finding.ts';
import { type Finding, fieldPath } from './finding.ts';
import type { JsonNode } from './json-tree.ts';

/** The key under which a `Spelling` says that an object keeps the fields it does not name, exactly as written. */
export const KEEPS_OTHERS = Symbol('keeps others');

/** How a format spells each of its fields, and for each, how to respell its text or which fields its objects have. */
export interface Spelling {
  readonly [field: string]: Spelling | ((text: string) => string);
  readonly [KEEPS_OTHERS]?: true;
}

/** Keeps text exactly as it was written, stray spaces included. */
export const verbatim = (text: string): string => text;

/** Drops stray spaces, as every rule but `verbatim` does, and changes nothing else. */
export const keepCase = (text: string): string => text;
/** These two also narrow the full-width letters that an East Asian input method can type. */
export const lowerCase = (text: string): string => text.normalize('NFKC').toLowerCase();
export const upperCase = (text: string): string => text.normalize('NFKC').toUpperCase();

/** A file's data as the format spells it, ready for the schema. */
export interface Respelled {
  readonly data: unknown;
  /** Fields that are repeated or unknown. */
  readonly findings: readonly Finding[];
  /** Adds the line of a finding's field, or of the nearest thing around it that the file has. */
  locate<Located extends { readonly field: string }>(finding: Located): Located;
}

/** What names and values are compared by: no stray spaces and, in a name, no letter case or separators. */
const squeeze = (text: string): string => text.replace(/[\s\u200B]+/g, ' ').trim();
export const foldName = (name: string): string => lowerCase(name).replace(/[\s\u200B_-]/g, '');

/**
 * Forgives letter case and stray spaces, and takes `null` for an absent field. The outermost object may carry notes of
 * its own, which are dropped. Any other unknown field is reported, and so is a note that looks like a misspelt field,
 * because ignoring `"mistery": true` would silently load a different level.
 */
export function respell(root: JsonNode, spelling: Spelling): Respelled {
  const findings: Finding[] = [];
  const lines = new Map<string, number>();

  function read(node: JsonNode, rule: Spelling[string], path: readonly (string | number)[]): unknown {
    lines.set(fieldPath(path), node.line);
    if (node.type === 'list') return node.items.map((item, index) => read(item, rule, [...path, index]));
    if (node.type === 'scalar') {
      return typeof node.value === 'string' && typeof rule === 'function'
        ? rule(rule === verbatim ? node.value : squeeze(node.value))
        : node.value;
    }
    const data: Record<string, unknown> = {};
    if (typeof rule === 'function') return data;

    const allowed = Object.keys(rule);
    const written = new Set(node.fields.map(([name]) => foldName(name)));
    const absent = allowed.map(foldName).filter((name) => !written.has(name));
    for (const [text, value] of node.fields) {
      const known = Object.entries(rule).find(([name]) => foldName(name) === foldName(text));
      const place = { field: fieldPath([...path, known?.[0] ?? printable(text)]), line: value.line };
      if (!known) {
        const isNote = path.length === 0 && !absent.some((name) => isOneSlipFrom(name, foldName(text)));
        if (rule[KEEPS_OTHERS] && (isNote || path.length > 0)) {
          if (Object.hasOwn(data, text)) findings.push({ code: 'repeated-field', ...place });
          lines.set(fieldPath([...path, text]), value.line);
          // Defined, not assigned, because the file may call a field `__proto__`.
          Object.defineProperty(data, text, {
            value: plainValue(value),
            enumerable: true,
            configurable: true,
          });
        } else if (!isNote) findings.push({ code: 'unknown-field', allowed, ...place });
      } else if (known[0] in data) findings.push({ code: 'repeated-field', ...place });
      else data[known[0]] = read(value, known[1], [...path, known[0]]) ?? undefined;
    }
    return data;
  }

  const data = read(root, spelling, []);
  const lineOf = (field: string): number | undefined =>
    lines.get(field) ?? lines.get(field.replace(/(^|\.|\[)[^.[]*$/, ''));
  return { data, findings, locate: (finding) => ({ line: lineOf(finding.field), ...finding }) };
}

/** Respells a file's JSON and hands it to `parse`. Every finding names its line. */
export function parseRespelled<Value, Found extends Place>(
  root: JsonNode,
  spelling: Spelling,
  parse: (data: unknown) => Result<Value, Found[]>,
): Result<Value, (Found | Finding)[]> {
  const { data, findings, locate } = respell(root, spelling);
  if (findings.length > 0) return refuse([...findings]);
  const parsed = parse(data);
  return parsed.ok ? parsed : refuse(parsed.error.map(locate));
}

function plainValue(node: JsonNode): unknown {
  if (node.type === 'scalar') return node.value;
  if (node.type === 'list') return node.items.map(plainValue);
  return Object.fromEntries(node.fields.map(([name, value]) => [name, plainValue(value)]));
}

const LONGEST_NAME = 24;

function printable(name: string): string {
  return name.slice(0, LONGEST_NAME).replace(/\p{C}/gu, '\uFFFD');
}

/** Whether one letter added, dropped or changed, or two swapped, turns one word into the other. */
function isOneSlipFrom(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const endsAlike = (skipA: number, skipB: number): boolean =>
    a.slice(same + skipA) === b.slice(same + skipB);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same] && endsAlike(2, 2);
  return isSwap || endsAlike(1, 1) || endsAlike(1, 0) || endsAlike(0, 1);
}
