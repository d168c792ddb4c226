// Today's stores read the release's saves. test/browser/released-ed6768a.test.ts looks at what the screens make of them.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { fakeBrowser } from '../client/fake-browser.ts';
import { LOCAL_STORAGE, SERVICE, STORES } from './ed6768a.ts';

const stores = vi.hoisted(() => new Map());
vi.mock('../../client/platform/store.ts', async (importOriginal) => {
  const original = await importOriginal();
  const createStore = (options) => stores.set(options.key, original.createStore(options)).get(options.key);
  return { ...original, createStore };
});

const SAVES = Object.entries(LOCAL_STORAGE).map(([name, text]) => ({
  key: name.replace('bustle-park:', ''),
  ...JSON.parse(text),
}));
const WITH_STORES = readdirSync('client', { recursive: true })
  .map((path) => resolve('client', path))
  .filter((path) => /\.tsx?$/.test(path))
  .filter((path) => /create(Store|Tuning|LevelStars|ChallengeRuns)\b/.test(readFileSync(path, 'utf8')));

test('every store of the release has a fixture', () => {
  expect([...new Set(SAVES.map(({ key }) => key.split(/[:@]/)[0]))].sort()).toEqual(STORES);
});

test.each(Object.entries(JSON.parse(LOCAL_STORAGE['bustle-park:profile-owners']).data))(
  'every save of the profile "%s" is read whole, and written back as its tabs can read it',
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
    for (const { key, version, data } of own) {
      expect.soft({ data: stores.get(key)?.value }, key).toMatchObject({ data });
      // A tab of the release stops saving to a store whose version has risen, and sets aside one that lacks a field.
      stores.get(key).update((value) => value);
      expect.soft(JSON.parse(browser.items[`bustle-park:${key}`]), key).toMatchObject({ version, data });
    }
    expect(Object.keys(browser.items).join()).not.toContain('.damaged');
  },
);

test('a tab of the release goes on saving its run beside a tab of today', async () => {
  const browser = fakeBrowser();
  const { runSlot, runSchema } = await browser.openTab(() => import('../../client/games/park/saves/runs.ts'));
  const { createStore, saveTrouble } = await import('../../client/platform/store.ts');
  const asReleased = z.extend(runSchema, { writer: z.string(), turn: z.int(), savedAtMs: z.int() });
  const released = createStore({ key: 'park.runs', schema: z.record(z.string(), asReleased), initial: {} });
  const run = (moves) => ({ board: 'hash', moves, times: [900], elapsedMs: 1000 });

  runSlot('level:1').update(() => run('a'));
  released.update((runs) => ({ ...runs, 'level:2': { ...run('b'), writer: 'old', turn: 1, savedAtMs: 1 } }));
  browser.notify('park.runs');
  expect([runSlot('level:1').value?.moves, runSlot('level:2').value?.moves]).toEqual(['a', 'b']);
  expect(saveTrouble.value).toBeUndefined();
});
