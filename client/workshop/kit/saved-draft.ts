import * as z from 'zod/mini';
import { createStore } from '../../platform/store.ts';
import { type History, record, redo, startHistory, undo } from './history.ts';

interface SavedDraftOptions<Value> {
  readonly key: string;
  /** It must accept all that the editor can make, unfinished work included. */
  readonly schema: z.ZodMiniType<Value>;
  readonly initial: Value;
  /** `migrations[0]` turns one draft of version 1 into version 2, and so on. */
  readonly migrations?: readonly ((draft: unknown) => unknown)[];
}

export interface Undoable {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
}

export interface SavedDraft<Value> extends Undoable {
  /** A signal's value: a component that reads it follows every change, from any tab. */
  readonly value: Value;
  /** Changes that follow each other under the same `gesture` are undone as one. */
  edit(change: (value: Value) => Value, gesture?: string): void;
}

const historyOf = <Value>(draft: z.ZodMiniType<Value>) =>
  z.object({ past: z.array(draft), present: draft, future: z.array(draft) });

/**
 * What an editor works on, saved at every change. The undo history is saved with it, so a draft that an import has
 * replaced is still one undo away after a reload.
 */
export function createSavedDraft<Value>(options: SavedDraftOptions<Value>): SavedDraft<Value> {
  const store = createStore<History<Value>>({
    key: options.key,
    schema: historyOf(options.schema),
    initial: startHistory(options.initial),
    migrations: options.migrations?.map((migrate) => (data) => {
      const { past, present, future } = historyOf(z.unknown()).parse(data);
      return { past: past.map(migrate), present: migrate(present), future: future.map(migrate) };
    }),
  });
  /** Holds the draft that the gesture left, so that a step from anywhere else is never amended. */
  let last: { readonly gesture?: string; readonly present: Value } | undefined;
  const travel = (step: (history: History<Value>) => History<Value>): void => {
    last = undefined;
    store.update(step);
  };

  return {
    get value() {
      return store.value.present;
    },
    get canUndo() {
      return store.value.past.length > 0;
    },
    get canRedo() {
      return store.value.future.length > 0;
    },
    edit(change, gesture) {
      store.update((history) => {
        const amend = gesture !== undefined && gesture === last?.gesture && history.present === last.present;
        const next = record(history, change(history.present), { amend });
        if (next !== history) last = { gesture, present: next.present };
        return next;
      });
    },
    undo: () => travel(undo),
    redo: () => travel(redo),
  };
}
