import { beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { fakeBrowser } from '../fake-browser.ts';

const KEY = 'bustle-park:numbers';
let browser: ReturnType<typeof fakeBrowser>;
beforeEach(() => {
  browser = fakeBrowser();
});

async function openStore(options = {}) {
  const { createStore, saveTrouble } = await browser.openTab(
    () => import('../../../client/platform/store.ts'),
  );
  const { storageBlocked } = await import('../../../client/platform/storage.ts');
  const store = createStore({ key: 'numbers', schema: z.array(z.number()), initial: [], ...options });
  const add = (number: number) => store.update((numbers) => [...numbers, number]);
  return { store, add, saveTrouble, storageBlocked };
}

test('a value is saved with its version and read by the next visit', async () => {
  (await openStore()).add(1);
  expect(browser.items[KEY]).toBe('{"version":1,"data":[1]}');
  expect((await openStore()).store.value).toEqual([1]);
});

test('an older save goes through each later migration', async () => {
  browser.items[KEY] = '{"version":2,"data":"4 5"}';
  const migrations = [String, (text) => text.split(' '), (words) => words.map(Number)];
  const { add } = await openStore({ migrations });
  add(6);
  expect(browser.items[KEY]).toBe('{"version":4,"data":[4,5,6]}');
});

test.each(['{"version":1,"da', '', 'null', '[1]', '{"version":1,"data":["one"]}', '{"version":0,"data":[]}'])(
  'the damaged save %j is set aside beside any earlier one',
  async (text) => {
    Object.assign(browser.items, { [KEY]: text, [`${KEY}.damaged-1`]: 'earlier' });
    const { add, saveTrouble } = await openStore();
    add(1);
    expect(saveTrouble.value).toBe('damaged');
    expect({ ...browser.items }).toEqual({
      [KEY]: '{"version":1,"data":[1]}',
      [`${KEY}.damaged-1`]: 'earlier',
      [`${KEY}.damaged-2`]: text,
    });
  },
);

test('a damaged save that there is no room to set aside is left where it is', async () => {
  browser.items[KEY] = 'damaged';
  browser.isFull = true;
  const { store, add } = await openStore();
  browser.isFull = false;
  add(1);
  expect([store.value, browser.items[KEY]]).toEqual([[1], 'damaged']);
});

test("a newer release's save is never overwritten", async () => {
  browser.items[KEY] = '{"version":2,"data":{}}';
  const { store, add, saveTrouble } = await openStore();
  add(1);
  expect([store.value, saveTrouble.value, browser.items[KEY]]).toEqual([
    [1],
    'newer',
    '{"version":2,"data":{}}',
  ]);
});

test('what a tab adds after a newer release took over its save reaches that release', async () => {
  const merge = (own, stored) => [...new Set([...own, ...stored])];
  const old = await openStore({ merge });
  old.add(1);
  const upgrade = { merge, migrations: [(data) => data] };
  (await openStore(upgrade)).add(2);
  old.add(3);
  expect((await openStore(upgrade)).store.value.toSorted()).toEqual([1, 2, 3]);
  expect(Object.keys(browser.items)).toEqual([KEY]);
});

test('while storage is full the value lives in memory, and is saved once there is room', async () => {
  const { add, storageBlocked } = await openStore();
  add(1);
  browser.isFull = true;
  add(2);
  expect(storageBlocked.value).toBe(true);
  browser.isFull = false;
  add(3);
  expect((await openStore()).store.value).toEqual([1, 2, 3]);
});

test('a tab that has not yet heard of a change does not undo it', async () => {
  const [one, two] = [await openStore(), await openStore()];
  one.add(1);
  two.add(2);
  browser.notify('numbers');
  expect([one.store.value, two.store.value]).toEqual([
    [1, 2],
    [1, 2],
  ]);
});

test('a write that another tab overwrote in the same instant is merged back in', async () => {
  const { add } = await openStore({ merge: (own, stored) => [...new Set([...own, ...stored])].sort() });
  add(1);
  browser.items[KEY] = '{"version":1,"data":[2]}';
  browser.notify('numbers');
  expect(browser.items[KEY]).toBe('{"version":1,"data":[1,2]}');
});

test('rereading writes nothing, so it cannot undo a write that is still on its way from another tab', async () => {
  const { store, add } = await openStore();
  add(1);
  const setItem = vi.spyOn(Object.getPrototypeOf(browser.items), 'setItem');
  store.update((value) => value);
  expect(setItem).not.toHaveBeenCalled();
});
