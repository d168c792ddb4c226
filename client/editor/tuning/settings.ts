import { ok, type Result, refuse } from '../../../engine/core/result.ts';
import { type FileProblem, type Finding, quote } from '../../../engine/level-files/finding.ts';
import { openLevelFile } from '../../../engine/level-files/level-file.ts';
import { foldName } from '../../../engine/level-files/spelling.ts';

/** One number that a slider sets. */
export interface Setting<Name extends string = string> {
  /** Its key in saves and in copied text, so it never changes. */
  readonly name: Name;
  readonly min: number;
  readonly max: number;
  /** Counted from `min`; 1 unless given. */
  readonly step?: number;
  readonly initial: number;
  readonly label: () => string;
  /** Follows the value as it is written, such as `%` or ` m/s`. */
  readonly unit?: string;
  /** Settings that give the same heading stand under it together. */
  readonly group?: () => string;
}

export type Values<Name extends string> = Readonly<Record<Name, number>>;

export type TuningProblem =
  | FileProblem
  | { readonly code: 'unknown-setting' }
  | { readonly code: 'not-a-number'; readonly found: string };

export interface Pasted<Name extends string> {
  /** Only those that the text names. */
  readonly values: Partial<Values<Name>>;
  /** The settings whose numbers had to be moved to ones that their sliders have. */
  readonly adjusted: readonly Name[];
}

const MAX_TEXT_BYTES = 8 * 1024;
/** Drops the noise of binary fractions, so that three steps of 0.1 are 0.3. */
const SIGNIFICANT_DIGITS = 12;

function nearestAllowed({ min, max, step = 1 }: Setting, value: number): number {
  const steps = Math.round((Math.max(value, min) - min) / step);
  return Math.min(max, Number((min + steps * step).toPrecision(SIGNIFICANT_DIGITS)));
}

/** A value for every setting: the nearest allowed to the one given, or else its initial one. */
export function settle<Name extends string>(
  settings: readonly Setting<Name>[],
  given: Readonly<Record<string, number | undefined>>,
): Values<Name> {
  const entries = settings.map((setting) => {
    const value = given[setting.name] ?? setting.initial;
    return [setting.name, value === setting.initial ? value : nearestAllowed(setting, value)];
  });
  return Object.fromEntries(entries);
}

export function formatValues(values: Values<string>): string {
  return JSON.stringify(values, null, 2);
}

/** Reads what `formatValues` wrote, or any part of it. One bad line refuses the whole text. */
export function parseValues<Name extends string>(
  settings: readonly Setting<Name>[],
  text: string,
): Result<Pasted<Name>, Finding<TuningProblem>[]> {
  const tree = openLevelFile(text, MAX_TEXT_BYTES);
  if (!tree.ok) return tree;
  const root = tree.value;
  if (root.type !== 'object') {
    const found = quote(root.type === 'list' ? [] : root.value);
    return refuse([{ code: 'wrong-type', expected: 'object', found, field: '', line: root.line }]);
  }

  const given: Record<string, number> = {};
  const findings: Finding<TuningProblem>[] = [];
  for (const [written, node] of root.fields) {
    const name = settings.find((setting) => foldName(setting.name) === foldName(written))?.name;
    const place = { field: name ?? quote(written), line: node.line };
    const value = node.type === 'scalar' ? node.value : node.type === 'list' ? [] : {};
    if (name === undefined) findings.push({ code: 'unknown-setting', ...place });
    else if (name in given) findings.push({ code: 'repeated-field', ...place });
    else if (typeof value === 'number') given[name] = value;
    else findings.push({ code: 'not-a-number', found: quote(value), ...place });
  }
  if (findings.length > 0) return refuse(findings);

  const named = settings.filter(({ name }) => name in given);
  const values = settle(named, given);
  const adjusted = named.map(({ name }) => name).filter((name) => given[name] !== values[name]);
  return ok({ values, adjusted });
}
