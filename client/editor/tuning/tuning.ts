import { computed } from '@preact/signals';
import * as z from 'zod/mini';
import { createStore } from '../../platform/store.ts';
import { type Setting, settle, type Values } from './settings.ts';

export interface Tuning<Name extends string> {
  readonly settings: readonly Setting<Name>[];
  /** A signal's value, always within the settings' ranges. */
  readonly values: Values<Name>;
  readonly isChanged: boolean;
  set(changes: Partial<Values<Name>>): void;
  reset(): void;
}

/**
 * Numbers that a player may tune, saved in the browser. Only what differs from the initial values is saved, and it
 * is clamped as it is read, so a release can add, drop or retune a setting without a migration.
 */
export function createTuning<Name extends string>(
  key: string,
  settings: readonly Setting<Name>[],
): Tuning<Name> {
  const store = createStore<Record<string, number>>({
    key,
    schema: z.record(z.string(), z.number()),
    initial: {},
  });
  const values = computed(() => settle(settings, store.value));
  const changedIn = (all: Values<Name>) => settings.filter(({ name, initial }) => all[name] !== initial);

  return {
    settings,
    get values() {
      return values.value;
    },
    get isChanged() {
      return changedIn(values.value).length > 0;
    },
    set(changes) {
      store.update((saved) => {
        const next = settle(settings, { ...saved, ...changes });
        return Object.fromEntries(changedIn(next).map(({ name }) => [name, next[name]]));
      });
    },
    reset: () => store.update(() => ({})),
  };
}
