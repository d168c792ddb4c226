import { signal } from '@preact/signals';
import type * as z from 'zod/mini';

const PREFIX = 'bustle-park:';

/** What the browser would not store, `null` for a removal. It lasts as long as the page. */
const unsaved = new Map<string, string | null>();

/** Whether the browser has refused to read or write: storage is switched off, or full. */
export const storageBlocked = signal(false);

const listeners = new Set<(key: string) => void>();

function attempt<Value>(use: (local: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    storageBlocked.value = true;
    return undefined;
  }
}

function write(key: string, text: string | null): boolean {
  const saved = attempt((local) => {
    if (text === null) local.removeItem(PREFIX + key);
    else local.setItem(PREFIX + key, text);
    return true;
  });
  if (saved) unsaved.delete(key);
  else unsaved.set(key, text);
  return saved === true;
}

/** The game's part of local storage. It never throws: what the browser refuses is kept in memory. */
export const storage = {
  get(key: string): string | null {
    return (unsaved.has(key) ? unsaved.get(key) : attempt((local) => local.getItem(PREFIX + key))) ?? null;
  },

  /** Returns whether the text will outlive the page. */
  set: (key: string, text: string): boolean => write(key, text),

  remove(key: string): void {
    write(key, null);
  },

  /** Every key that holds something. */
  keys(): string[] {
    const stored = attempt(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
    const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
    return [...keys].filter((key) => unsaved.get(key) !== null);
  },

  /** Whether the last write to a key will outlive the page. */
  isKept: (key: string): boolean => !unsaved.has(key),

  /** Reports a change to this tab's own subscribers, as if another tab had made it. */
  announce(key: string): void {
    for (const listener of listeners) listener(key);
  },

  /**
   * Reports changes made by other tabs; the key is `null` when any may have changed. Returns a function that
   * unsubscribes.
   */
  subscribe(listener: (key: string | null) => void): () => void {
    const onStorage = ({ key }: StorageEvent): void => {
      if (key === null || key.startsWith(PREFIX)) listener(key?.slice(PREFIX.length) ?? null);
    };
    // A page in the back-forward cache hears no storage events.
    const onShow = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) listener(null);
    };
    listeners.add(listener);
    addEventListener('storage', onStorage);
    addEventListener('pageshow', onShow);
    return () => {
      listeners.delete(listener);
      removeEventListener('storage', onStorage);
      removeEventListener('pageshow', onShow);
    };
  },
};

/** Hands a value to this tab's next page, which takes it once. It never reaches the saves or another tab. */
export function overReload<Value>(key: string, schema: z.ZodMiniType<Value>) {
  return {
    put: (value: Value | undefined) =>
      attempt(() => sessionStorage.setItem(PREFIX + key, JSON.stringify(value ?? null))),
    take: () =>
      attempt(() => {
        const text = sessionStorage.getItem(PREFIX + key);
        sessionStorage.removeItem(PREFIX + key);
        return schema.safeParse(JSON.parse(text ?? 'null')).data;
      }),
  };
}

/** Progress enough to be missed. Firefox puts a question to the player, which should not come any sooner. */
export const CLEARS_WORTH_KEEPING = 3;

let isKept: Promise<boolean> | undefined;

/** Asks the browser, once a page, never to evict the saves. Resolves to whether it has promised that. */
export function askToKeepSaves(): Promise<boolean> {
  // There is no storage manager over plain HTTP, nor in some chat apps.
  isKept ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  return isKept;
}
