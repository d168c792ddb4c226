/** A value with the steps that led to it and those that were undone. Both lists run from old to new. */
export interface History<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  readonly future: readonly Value[];
}

/** The history is saved with the draft, so it cannot grow for ever. */
export const STEPS_KEPT = 60;
/** A level from a file may be very large. It gets fewer steps, so that they take about this many characters at most. */
const LONGEST_PAST = 250_000;

export function startHistory<Value>(present: Value): History<Value> {
  return { past: [], present, future: [] };
}

/** With `amend`, the change joins the last step, so that one undo takes back a whole drag of a slider. */
export function record<Value>(history: History<Value>, next: Value, { amend = false } = {}): History<Value> {
  const text = JSON.stringify(next);
  if (text === JSON.stringify(history.present)) return history;
  const steps = Math.min(STEPS_KEPT, Math.ceil(LONGEST_PAST / text.length));
  const past = amend ? history.past : [...history.past, history.present].slice(-steps);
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

/** Keeps the nearest `steps` in each direction. */
export function shortened<Value>({ past, present, future }: History<Value>, steps: number): History<Value> {
  return { past: past.slice(-steps), present, future: future.slice(0, steps) };
}
