/** A value with the steps that led to it and those that were undone. Both lists run from old to new. */
export interface History<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  readonly future: readonly Value[];
}

/** The history is saved with the draft, so it cannot grow for ever. */
export const STEPS_KEPT = 60;

export function startHistory<Value>(present: Value): History<Value> {
  return { past: [], present, future: [] };
}

/** With `amend`, the change joins the last step, so that one undo takes back a whole drag of a slider. */
export function record<Value>(history: History<Value>, next: Value, { amend = false } = {}): History<Value> {
  if (JSON.stringify(next) === JSON.stringify(history.present)) return history;
  const past = amend ? history.past : [...history.past, history.present].slice(-STEPS_KEPT);
  return { past, present: next, future: [] };
}

export function undo<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  const previous = past.at(-1);
  if (previous === undefined) return history;
  return { past: past.slice(0, -1), present: previous, future: [present, ...future] };
}

export function redo<Value>(history: History<Value>): History<Value> {
  const [next, ...future] = history.future;
  if (next === undefined) return history;
  return { past: [...history.past, history.present], present: next, future };
}
