import { vi } from 'vitest';

/** One browser's local storage. Each `openTab` loads modules and their texts afresh, as a new tab of it would. */
export function fakeBrowser() {
  const items: Record<string, string> = {};
  const listeners = [];
  const browser = {
    items,
    isFull: false,
    /** Delivers the storage event that browsers send some time after a write. */
    notify: (key: string) => listeners.map((listener) => listener({ key: `bustle-park:${key}` })),
    async openTab<Module>(load: () => Promise<Module>) {
      vi.resetModules();
      const loaded = await load();
      await (await import('../../client/texts/language.ts')).startLanguage();
      return loaded;
    },
  };
  Object.setPrototypeOf(items, {
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (browser.isFull) throw new Error('QuotaExceededError');
      items[key] = text;
    },
  });
  vi.stubGlobal('localStorage', items);
  vi.stubGlobal('sessionStorage', { getItem: () => null, setItem() {}, removeItem() {} });
  vi.stubGlobal('addEventListener', (type, listener) => type === 'storage' && listeners.push(listener));
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {} }));
  return browser;
}
