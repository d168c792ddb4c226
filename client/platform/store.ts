import { signal } from '@preact/signals';
import type * as z from 'zod/mini';
import { storage } from './storage.ts';

export interface StoreOptions<Value> {
  readonly key: string;
  readonly schema: z.ZodMiniType<Value>;
  readonly initial: Value;
  /** `migrations[0]` turns version 1 into version 2, and so on. Add one whenever the saved shape changes. */
  readonly migrations?: readonly ((data: unknown) => unknown)[];
  /** Combines this tab's value with a stored one. Without it, the stored one wins. */
  readonly merge?: (own: Value, stored: Value) => Value;
}

export interface Store<Value> {
  /** A signal's value: a component that reads it follows every change, from any tab. */
  readonly value: Value;
  /** Changes the value as it is stored right now, so that a tab never writes back a stale copy. */
  update(change: (value: Value) => Value): void;
}

/** Why a save was not loaded: it is `damaged` and was set aside, or a `newer` release wrote it. */
export const saveTrouble = signal<'damaged' | 'newer' | undefined>(undefined);

/** A value that lasts, saved as `{ version, data }` under one key. A store lives as long as the page. */
export function createStore<Value>(options: StoreOptions<Value>): Store<Value> {
  const { key, schema, migrations = [], merge = (_own, stored) => stored } = options;
  const version = migrations.length + 1;
  const current = signal(options.initial);
  let seenText: string | null = null;
  /** False while the key holds something that must not be overwritten. */
  let writable = true;
  /** Keys that begin so hold values to merge in: a tab's, once a newer release has the key, or a copy's from elsewhere. */
  const handoverKey = `${key}.handover`;

  function decode(text: string): { readonly value: Value } | 'damaged' | 'newer' {
    try {
      const saved: { version?: unknown; data?: unknown } = JSON.parse(text);
      if (typeof saved.version !== 'number' || saved.version < 1) return 'damaged';
      if (saved.version > version) return 'newer';
      const data = migrations.slice(saved.version - 1).reduce((old, migrate) => migrate(old), saved.data);
      return { value: schema.parse(data) };
    } catch {
      return 'damaged';
    }
  }

  /** Returns whether it had to combine values, so that storage now lacks something. */
  function load(): boolean {
    const text = storage.get(key);
    if (text === seenText) return false;
    seenText = text;
    writable = true;
    if (text === null) return false;
    const decoded = decode(text);
    if (typeof decoded === 'string') {
      saveTrouble.value = decoded;
      writable = decoded === 'damaged' && setAside(key, text);
      return current.peek() !== options.initial;
    }
    current.value = merge(current.peek(), decoded.value);
    return JSON.stringify(current.peek()) !== JSON.stringify(merge(decoded.value, decoded.value));
  }

  function save(): void {
    const text = JSON.stringify({ version, data: current.peek() });
    // Another tab's write may still be on its way here, and writing the old text again would undo it.
    if (!writable) handOver();
    if (!writable || text === seenText) return;
    seenText = text;
    storage.set(key, text);
  }

  function handOver(): void {
    if (!options.merge) return;
    const left = decode(storage.get(handoverKey) ?? '');
    const data = typeof left === 'string' ? current.peek() : merge(left.value, current.peek());
    storage.set(handoverKey, JSON.stringify({ version, data }));
  }

  function takeOver(): void {
    for (const leftKey of storage.keys()) {
      const left = writable && leftKey.startsWith(handoverKey) && decode(storage.get(leftKey) ?? '');
      if (typeof left !== 'object') continue;
      // A store that cannot merge keeps what it has, if it has anything.
      current.value = options.merge || seenText ? merge(left.value, current.peek()) : left.value;
      save();
      if (storage.isKept(key)) storage.remove(leftKey);
    }
  }

  load();
  takeOver();
  // Two tabs can write in the same instant. The one whose write was lost merges, and writes again.
  storage.subscribe((changed) => {
    if ((changed === key || changed === null) && load()) save();
    if (changed?.startsWith(handoverKey)) takeOver();
  });

  return {
    get value() {
      return current.value;
    },
    update(change) {
      load();
      const next = change(current.peek());
      const isSame = JSON.stringify(next) === JSON.stringify(current.peek());
      if (!isSame) current.value = next;
      save();
    },
  };
}

/** Merges sets of names that only grow. They are sorted, so that two tabs end with the same text. */
export const union = (own: readonly string[], more: readonly string[]): string[] =>
  [...new Set([...own, ...more])].sort();

/** Moves a damaged save to the first free `key.damaged-N`, and returns whether it is safe there. */
function setAside(key: string, text: string): boolean {
  let number = 1;
  while (![null, text].includes(storage.get(`${key}.damaged-${number}`))) number++;
  if (!storage.set(`${key}.damaged-${number}`, text)) return false;
  storage.remove(key);
  return true;
}
