import type * as z from 'zod/mini';
import { ok, type Result, refuse } from '../core/result.ts';
import { type FileProblem, type Finding, fieldPath, quote, type ValueType } from './finding.ts';

const VALUE_TYPES: Readonly<Record<string, ValueType>> = {
  array: 'list',
  tuple: 'list',
  string: 'text',
  number: 'integer',
  int: 'integer',
  boolean: 'boolean',
};

/** Checks data against a schema, and turns what the library reports into findings. */
function parseSchema<Value>(schema: z.ZodMiniType<Value>, data: unknown): Result<Value, Finding[]> {
  const parsed = schema.safeParse(data, { reportInput: true });
  if (parsed.success) return ok(parsed.data);
  const findings = parsed.error.issues.map((issue) => ({
    ...problemOf(issue),
    field: fieldPath(issue.path),
  }));
  // One value can break several rules, such as being fractional and too large. The first says enough.
  return refuse(
    [...new Map(findings.reverse().map((finding) => [finding.field, finding])).values()].reverse(),
  );
}

/**
 * Checks data against a schema and then against each stage in turn. It stops at the first stage that finds anything,
 * so each stage may rely on those before it.
 */
export function parseInStages<Value, Found>(
  schema: z.ZodMiniType<Value>,
  stages: readonly ((value: NoInfer<Value>) => Found[])[],
  data: unknown,
): Result<Value, (Found | Finding)[]> {
  const parsed = parseSchema(schema, data);
  if (!parsed.ok) return parsed;
  for (const stage of stages) {
    const findings = stage(parsed.value);
    if (findings.length > 0) return refuse(findings);
  }
  return parsed;
}

function problemOf(issue: z.core.$ZodIssue): FileProblem {
  const { input } = issue;
  if (input === undefined) return { code: 'missing-field' };
  const length = typeof input === 'string' || Array.isArray(input) ? input.length : undefined;

  switch (issue.code) {
    case 'invalid_type':
      return { code: 'wrong-type', expected: VALUE_TYPES[issue.expected] ?? 'object', found: quote(input) };
    case 'invalid_value':
      return { code: 'not-one-of', allowed: issue.values.map(String), found: quote(input) };
    case 'too_small':
      return {
        code: length === undefined ? 'too-small' : 'too-short',
        min: Number(issue.minimum),
        found: length ?? Number(input),
      };
    case 'too_big':
      return {
        code: length === undefined ? 'too-big' : 'too-long',
        max: Number(issue.maximum),
        found: length ?? Number(input),
      };
    default:
      throw new Error(`A level schema uses a check that has no finding: ${issue.code}`);
  }
}
