// Today's stores read the release's saves. test/browser/released-ed6768a.test.ts looks at what the screens make of them.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { fakeBrowser } from '../client/fake-browser.ts';
import { LOCAL_STORAGE, SERVICE, STORES } from './ed6768a.ts';

const stores = vi.hoisted(() => new Map());
vi.mock('../../client/platform/store.ts', async (importOriginal) => {
  const original = await importOriginal();
  const createStore = (options) => stores.set(options.key, original.createStore(options)).get(options.key);
  return { ...original, createStore };
});

/** A run said which tab had it, for the sake of tabs of the release before. The `turns` store holds that too. */
const withoutTabs = (_, value) => {
  if (!value?.writer) return value;
  const { writer, turn, ...run } = value;
  return run;
};

/** A puzzle's run now says itself whether it has had a hint, which the `hinted` store did. */
const MIGRATED = {
  'cat.placed': (runs) => ({ 'cat-02': { moves: runs['cat-02'], isHinted: false } }),
  'prism.taps': (runs) => ({ '002': { moves: runs['002'], isHinted: true } }),
};

const SAVES = Object.entries(LOCAL_STORAGE).map(([name, text]) => ({
  key: name.replace('bustle-park:', ''),
  data: JSON.parse(text, withoutTabs).data,
}));
const WITH_STORES = readdirSync('client', { recursive: true })
  .map((path) => resolve('client', path))
  .filter((path) => /\.tsx?$/.test(path))
  .filter((path) => /create(Store|Tuning|LevelStars|ChallengeRuns)\b/.test(readFileSync(path, 'utf8')));

test('every store of the release has a fixture', () => {
  expect([...new Set(SAVES.map(({ key }) => key.split(/[:@]/)[0]))].sort()).toEqual(STORES);
});

test.each(Object.entries(JSON.parse(LOCAL_STORAGE['bustle-park:profile-owners']).data))(
  'every save of the profile "%s" is read whole',
  async (profile) => {
    const browser = fakeBrowser();
    Object.assign(browser.items, LOCAL_STORAGE, {
      'bustle-park:profile': JSON.stringify({ version: 1, data: profile }),
    });
    vi.stubGlobal('location', new URL('http://localhost/'));
    vi.stubGlobal('history', { state: null, replaceState() {} });
    vi.stubGlobal('document', { addEventListener() {} });
    vi.stubGlobal('window', globalThis);
    vi.useFakeTimers({ now: Date.parse(SERVICE.now), toFake: ['Date'] });
    stores.clear();
    await browser.openTab(async () => {
      for (const path of WITH_STORES) await import(path);
    });

    // A draft's store is made when its editor opens.
    const own = SAVES.filter(({ key }) => (key.split('@')[1] ?? '') === profile && !key.includes(':'));
    expect(own.length).toBeGreaterThan(5);
    for (const { key, data } of own.filter(({ key }) => key !== 'hinted'))
      expect
        .soft({ data: stores.get(key)?.value }, key)
        .toMatchObject({ data: MIGRATED[key]?.(data) ?? data });
    expect(Object.keys(browser.items).join()).not.toContain('.damaged');
  },
);
