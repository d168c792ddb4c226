/** An animation written as a generator. Each `yield` waits for the next tick and gives back its length in ms. */
export type Script = Generator<void, void, number>;

/** Runs scripts side by side. They advance only with `tick`, so a pause or a fast-forward needs no help from them. */
export class Timeline {
  private readonly scripts = new Set<Script>();

  get busy(): boolean {
    return this.scripts.size > 0;
  }

  /** Runs the script up to its first wait at once, so that a tap shows in the same frame. */
  start(script: Script): void {
    if (!script.next(0).done) this.scripts.add(script);
  }

  tick(ms: number): void {
    for (const script of [...this.scripts]) if (script.next(ms).done) this.scripts.delete(script);
  }
}

/** Calls `update` with a progress that runs from 0 to exactly 1. */
export function* tween(durationMs: number, update: (t: number) => void): Script {
  for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs += yield) update(elapsedMs / durationMs);
  update(1);
}

export function wait(durationMs: number): Script {
  return tween(durationMs, () => {});
}

export function* until(condition: () => boolean): Script {
  while (!condition()) yield;
}
