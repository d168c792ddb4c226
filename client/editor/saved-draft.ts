import * as z from 'zod/mini';
import { createStore, type Store } from '../platform/store.ts';
import { type History, record, redo, shortened, startHistory, undo } from './history.ts';

export interface DraftFormat<Value> {
  /** It must accept all that the editor can make, unfinished work included. */
  readonly schema: z.ZodMiniType<Value>;
  /** `migrations[0]` turns one draft of version 1 into version 2, and so on. */
  readonly migrations?: readonly ((draft: unknown) => unknown)[];
}

/** `changedAt` is optional because some stored drafts lack it. */
type Saved<Value> = History<Value> & { readonly changedAt?: number | undefined };

const savedOf = <Value>(draft: z.ZodMiniType<Value>) =>
  z.object({
    past: z.array(draft),
    present: draft,
    future: z.array(draft),
    changedAt: z.optional(z.number()),
  });

/** One draft under a key of its own, saved at every change together with its undo history. */
export class SavedDraft<Value> {
  private readonly store: Store<Saved<Value> | undefined>;
  /** The last gesture and the draft that it produced. A step is only amended while the draft is still that one. */
  private last: { readonly gesture?: string; readonly present: Value } | undefined;

  /** A new draft has a `first` value, and reaches storage at its first change or `save`. */
  constructor(
    readonly key: string,
    format: DraftFormat<Value>,
    first?: Value,
  ) {
    this.store = createStore<Saved<Value> | undefined>({
      key,
      schema: savedOf(format.schema),
      initial: first && { ...startHistory(first), changedAt: Date.now() },
      migrations: format.migrations?.map((migrate) => (data) => {
        const { past, present, future, changedAt } = savedOf(z.unknown()).parse(data);
        return { past: past.map(migrate), present: migrate(present), future: future.map(migrate), changedAt };
      }),
    });
  }

  /** A signal's value. There is none if the save is damaged, or a newer release wrote it. */
  get saved(): Saved<Value> | undefined {
    return this.store.value;
  }

  /** Changes that follow each other under the same `gesture` are undone as one. */
  edit(change: (value: Value) => Value, gesture?: string): void {
    this.step((history) => {
      const { last } = this;
      const amend = gesture !== undefined && gesture === last?.gesture && history.present === last.present;
      const next = record(history, change(history.present), { amend });
      if (next !== history) this.last = { gesture, present: next.present };
      return next;
    });
  }

  travel(way: 'undo' | 'redo'): void {
    this.last = undefined;
    this.step(way === 'undo' ? undo : redo);
  }

  /** Forgets all but the nearest steps of undo and redo. */
  shorten(steps: number): void {
    this.store.update((saved) => saved && { ...saved, ...shortened(saved, steps) });
  }

  save(): void {
    this.store.update((saved) => saved);
  }

  private step(change: (history: History<Value>) => History<Value>): void {
    this.store.update((saved) => {
      const next = saved && change(saved);
      return next && next !== saved ? { ...next, changedAt: Date.now() } : saved;
    });
  }
}
