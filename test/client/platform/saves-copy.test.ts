import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { LOCAL_STORAGE } from '../../released/ed6768a.ts';
import { fakeBrowser } from '../fake-browser.ts';

const saved = (data: unknown, version = 1) => JSON.stringify({ version, data });

async function browserWith(saves: Record<string, string>) {
  const browser = fakeBrowser();
  for (const [key, text] of Object.entries(saves))
    browser.items[key.replace(/^(bustle-park:)?/, 'bustle-park:')] = text;
  const copying = await browser.openTab(() => import('../../../client/platform/saves-copy.ts'));
  const { createStore } = await import('../../../client/platform/store.ts');
  const read = (key: string, options = {}) =>
    createStore({ key, schema: z.array(z.number()), initial: [], ...options }).value;
  return { browser, read, ...copying };
}

const merge = (own, stored) => [...new Set([...own, ...stored])].sort();

test("a copy has one profile's saves and the shared ones, and nothing of who is signed in", async () => {
  const keysOf = async (saves) => (await browserWith(saves)).copySaves().map(([key]) => key);
  expect(await keysOf(LOCAL_STORAGE)).toEqual(
    expect.arrayContaining(['park.progress', 'prism.stars', expect.stringMatching(/^workshop.park:/)]),
  );
  expect((await keysOf(LOCAL_STORAGE)).join()).not.toMatch(/@|player|synced|racer|sign-up|profile/);
  const { copySaves } = await browserWith({
    profile: saved('sam'),
    stars: 'of the first',
    'stars@sam': 'own',
    'stars@sam.handover': 'waiting',
    'stars@sam.damaged-1': 'damaged',
    'park.lessons': 'shared',
  });
  expect(copySaves()).toEqual([
    ['stars', 'own'],
    ['stars', 'waiting'],
    ['park.lessons', 'shared'],
  ]);
});

test('merging replaces nothing, can be done twice, and lets each store check and migrate what comes', async () => {
  const { browser, mergeSaves, read } = await browserWith({
    profile: saved('sam'),
    'stars@sam': saved([1], 2),
    'run@sam': saved([1]),
    'workshop.park': 'mine',
  });
  const copy = Object.entries({
    stars: saved('2 3'),
    run: saved([2]),
    settings: saved([4]),
    later: saved([5], 9),
    broken: saved(['five']),
    player: saved({ id: 'someone', name: 'Someone' }),
    'workshop.park': 'theirs',
    'workshop.park:01': 'mine',
  });
  expect([mergeSaves(copy), mergeSaves(copy)]).toEqual([true, true]);
  const migrations = [(text) => text.split(' ').map(Number)];
  expect([read('stars@sam', { merge, migrations }), read('run@sam'), read('settings')]).toEqual([
    [1, 2, 3],
    [1],
    [4],
  ]);
  expect([read('later@sam'), read('broken@sam')]).toEqual([[], []]);
  const left = (pattern: RegExp) =>
    Object.entries(browser.items).flatMap(([key, text]) => (pattern.test(key) ? [text] : []));
  expect([left(/workshop/), left(/player/), left(/handover/)]).toEqual([
    ['mine', 'theirs'],
    [],
    [saved([5], 9), saved(['five'])],
  ]);

  browser.isFull = true;
  expect(mergeSaves([['more', saved([6])]])).toBe(false);
});

test("every store that is no profile's is listed as shared or as staying", async () => {
  const { SHARED, STAYING } = await browserWith({});
  const keys = readdirSync('client', { recursive: true })
    .filter((path) => /\.tsx?$/.test(path))
    .flatMap((path) => [
      ...readFileSync(`client/${path}`, 'utf8').matchAll(
        /(?:createStore|new Drafts)\b[^(\n]*\(\{\s*key: '(.+?)'|createTuning\(\s*'(.+?)'/g,
      ),
    ])
    .map(([, key, tuningKey]) => key ?? tuningKey);
  expect([...keys, 'synced'].sort()).toEqual([...SHARED, ...STAYING].sort());
});
