/** The outcome of something that bad input can refuse. Refusals are returned; only bugs throw. */
export type Result<Value, Refusal> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Refusal };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<const Refusal>(error: Refusal): Result<never, Refusal> {
  return { ok: false, error };
}

/** Narrows a value whose absence would be a bug, such as an index known to be in range. */
export function present<Value>(value: Value | null | undefined, what = 'a value'): Value {
  if (value === undefined || value === null) throw new Error(`Expected ${what} to be present`);
  return value;
}
