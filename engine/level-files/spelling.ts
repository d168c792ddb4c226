import { type Result, refuse } from '../core/result.ts';
import type { Place } from './finding.ts';
import { type Finding, fieldPath } from './finding.ts';
import type { JsonNode } from './read-json.ts';

/** The key under which a `Spelling` says that an object keeps the fields it does not name, exactly as written. */
export const KEEPS_OTHERS = Symbol('keeps others');

/**
 * How a format spells each of its fields, and for each, how to respell its text or which fields its objects have. An
 * object that is given no fields is a list whose entries have names, which are kept as written.
 */
export interface Spelling {
  readonly [field: string]: Spelling | ((text: string) => string);
  readonly [KEEPS_OTHERS]?: true;
}

/** Keeps text exactly as it was written, stray spaces included. */
export const verbatim = (text: string): string => text;

/** Drops stray spaces, as every rule but `verbatim` does, and changes nothing else. */
export const keepCase = (text: string): string => text;
export const lowerCase = (text: string): string => narrowed(text).toLowerCase();
export const upperCase = (text: string): string => narrowed(text).toUpperCase();

/**
 * Narrows the full-width letters that an East Asian input method can type. Nothing else is normalised: that could make a
 * text 18 times as long, and sorting a pile of accents takes quadratic time.
 */
function narrowed(text: string): string {
  return text.replace(/[\uFF01-\uFF5E][ -~\uFF01-\uFF5E]*/g, (run) => run.normalize('NFKC'));
}

/**
 * No format has a list of more than a 12 × 12 board's cells, and a list inside another is one cell. One entry more is
 * read, which is enough for the schema to refuse the list without a finding for each of thousands.
 */
const LONGEST_LIST = 144;
const CELL_LENGTH = 2;
/** Nobody reads further than this before mending the first few. */
const MOST_FINDINGS = 100;

type Path = readonly (string | number)[];
type Fields = Extract<JsonNode, { type: 'object' }>['fields'];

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
export const foldName = (name: string): string =>
  /[^a-z\d]/i.test(name) ? lowerCase(name).replace(/[\s\u200B_-]/g, '') : name.toLowerCase();

/**
 * Forgives letter case and stray spaces, and takes `null` for an absent field. The outermost object may carry notes of
 * its own, which are dropped. Any other unknown field is reported, and so is a note that looks like a misspelt field,
 * because ignoring `"mistery": true` would silently load a different level.
 */
export function respell(root: JsonNode, spelling: Spelling): Respelled {
  const findings: Finding[] = [];
  const nodes = new Map<string, JsonNode>();

  function read(node: JsonNode, rule: Spelling[string], path: Path): unknown {
    nodes.set(fieldPath(path), node);
    if (node.type === 'list') {
      const items = node.items.slice(0, 1 + (path.length > 1 ? CELL_LENGTH : LONGEST_LIST));
      return items.map((item, index) => read(item, rule, [...path, index]));
    }
    if (node.type === 'object') return typeof rule === 'function' ? {} : readFields(node.fields, rule, path);
    return typeof node.value === 'string' && typeof rule === 'function'
      ? rule(rule === verbatim ? node.value : squeeze(node.value))
      : node.value;
  }

  function readFields(fields: Fields, rule: Spelling, path: Path): object {
    const allowed = Object.keys(rule);
    const byFolded = new Map(Object.entries(rule).map((entry) => [foldName(entry[0]), entry]));
    const isKeyedList = allowed.length === 0;
    const written = (isKeyedList ? fields.slice(0, 1 + LONGEST_LIST) : fields).map(([text, value]) => ({
      text,
      value,
      folded: foldName(text),
    }));
    const present = new Set(written.map(({ folded }) => folded).filter((name) => byFolded.has(name)));
    const absent = [...byFolded.keys()].filter((name) => !present.has(name));
    // With no prototype, a field may be called `__proto__`.
    const data: Record<string, unknown> = Object.create(null);
    const placeOf = (name: string, { line }: JsonNode) => ({
      field: fieldPath([...path, printable(name)]),
      line,
    });

    for (const { text, value, folded } of written) {
      if (findings.length >= MOST_FINDINGS) break;
      const known = byFolded.get(folded);
      const name = known?.[0] ?? text;
      const isNote = path.length === 0 && !absent.some((each) => isOneSlipFrom(each, folded));
      const isKept = rule[KEEPS_OTHERS] && (isNote || path.length > 0);
      if (name in data) findings.push({ code: 'repeated-field', ...placeOf(name, value) });
      else if (known) data[name] = read(value, known[1], [...path, name]) ?? undefined;
      else if (isKeyedList) data[name] = read(value, verbatim, [...path, name]);
      else if (isKept) data[name] = plainValue(value);
      else if (!isNote) findings.push({ code: 'unknown-field', allowed, ...placeOf(name, value) });
    }
    return Object.setPrototypeOf(data, Object.prototype);
  }

  function locate<Located extends { readonly field: string }>(finding: Located): Located {
    const node = nodes.get(finding.field);
    const around = node ?? nodes.get(finding.field.replace(/(^|\.|\[)[^.[]*$/, ''));
    const isCutList = node?.type === 'list' && 'code' in finding && finding.code === 'too-long';
    return { line: around?.line, ...finding, ...(isCutList && { found: node.items.length }) };
  }
  return { data: read(root, spelling, []), findings, locate };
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

/** The known word that an unknown one was probably meant to be: it is one slip or a plural's ending away. */
export function likelyWord(word: string, known: readonly string[]): string | undefined {
  if (known.includes(word)) return undefined;
  const folded = foldName(word);
  return known.find((each) => isOneSlipFrom(each, folded) || folded === `${each}es`);
}

/** Whether one letter added, dropped or changed, or two swapped, turns one word into the other. */
function isOneSlipFrom(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const endsAlike = (skipA: number, skipB: number): boolean =>
    a.slice(same + skipA) === b.slice(same + skipB);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same] && endsAlike(2, 2);
  return isSwap || endsAlike(1, 1) || endsAlike(1, 0) || endsAlike(0, 1);
}
