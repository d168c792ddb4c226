import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { LOCAL_STORAGE } from '../../released/release.ts';
import { fakeBrowser } from '../fake-browser.ts';

let browser: ReturnType<typeof fakeBrowser>;
beforeEach(() => {
  browser = fakeBrowser();
  // Every reading is a moment later, so that no two changes are at the same time.
  let now = 1000;
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const note = (name: string, count = 0) => ({ name, count });
const countUp = (value) => ({ ...value, count: value.count + 1 });
const names = (drafts) => drafts.list.map(({ name }) => name);
const stored = () => Object.keys(browser.items).map((key) => key.replace('bustle-park:', ''));
const tellTabs = (...keys: string[]) => [...stored(), ...keys].map(browser.notify);

/** A tab with an editor of named counts. Opening one with the same `session` is a reload. */
async function openTab(session = new Map(), options = {}) {
  vi.stubGlobal('sessionStorage', { getItem: session.get.bind(session), setItem: session.set.bind(session) });
  const { Drafts } = await browser.openTab(() => import('../../../client/editor/drafts.ts'));
  return new Drafts({
    key: 'notes',
    schema: z.object({ name: z.string(), count: z.int() }),
    starter: note('starter'),
    nameOf: ({ name }) => name,
    withName: (value, name) => ({ ...value, name }),
    ...options,
  });
}

async function tabWith(...all: string[]) {
  const drafts = await openTab();
  for (const name of all) drafts.add(note(name));
  return drafts;
}

const idOf = (drafts, wanted: string) => drafts.list.find(({ name }) => name === wanted).id;

describe('the list', () => {
  test('starts with a draft that is stored only once it is changed', async () => {
    const drafts = await openTab();
    expect([names(drafts), stored()]).toEqual([['starter'], []]);
    drafts.current.edit(countUp);
    expect((await openTab()).current.value).toEqual(note('starter', 1));
  });

  test('gives each level a draft and an undo history of its own, the latest changed first', async () => {
    const drafts = await tabWith('a');
    drafts.current.edit(countUp);
    drafts.add(note('b'));
    expect([names(drafts), drafts.current.canUndo]).toEqual([['b', 'a'], false]);
    drafts.open(idOf(drafts, 'a'));
    expect(names(drafts)).toEqual(['b', 'a']);
    drafts.current.undo();
    expect((await openTab()).list.map(({ value }) => value)).toEqual([note('a'), note('b')]);
  });

  test('takes a level once from a double tap, and again once the first has been changed', async () => {
    const drafts = await tabWith('a', 'a');
    expect(names(drafts)).toEqual(['a']);
    drafts.current.edit(countUp);
    drafts.add(note('a'));
    expect(names(drafts)).toEqual(['a', 'a']);
  });

  test('keeps an untouched starter that a new draft or a copy is made beside', async () => {
    const drafts = await openTab();
    drafts.duplicate(drafts.current.id);
    drafts.duplicate(idOf(drafts, 'starter (2)'));
    expect(drafts.current.value.name).toBe('starter');
    drafts.start(note('blank'));
    expect(names(await openTab())).toEqual(['blank', 'starter (3)', 'starter (2)', 'starter']);
  });

  test('opens the latest of the rest when the open draft is deleted, and at last the starter', async () => {
    const drafts = await tabWith('a', 'b', 'c');
    for (const next of ['b', 'a', 'starter']) {
      drafts.delete(drafts.current.id);
      expect(drafts.current.value.name).toBe(next);
    }
    expect(stored()).toEqual([]);
  });

  test('holds twenty, and a level that comes then waits for room', async () => {
    const drafts = await tabWith(...'abcdefghijklmnopqrst');
    const before = { ...browser.items };
    expect([drafts.start(note('x')), drafts.duplicate(drafts.current.id), drafts.add(note('late'))]).toEqual([
      false,
      false,
      false,
    ]);
    expect({ ...browser.items }).toEqual(before);
    drafts.delete(idOf(drafts, 'c'));
    expect([drafts.current.value.name, drafts.waiting.value, stored().length]).toEqual([
      'late',
      undefined,
      20,
    ]);
  });

  test('leaves older drafts only their last steps of undo', async () => {
    const drafts = await openTab();
    for (const name of 'abcde') {
      drafts.add(note(name));
      for (let step = 0; step < 9; step++) drafts.current.edit(countUp);
    }
    const steps = drafts.list.map(
      ({ id }) => JSON.parse(browser.items[`bustle-park:${id}`]).data.past.length,
    );
    expect(steps).toEqual([9, 9, 9, 5, 5]);
    expect(drafts.list.map(({ value }) => value.count)).toEqual([9, 9, 9, 9, 9]);
  });
});

describe('two tabs', () => {
  test('keep their own drafts open across a reload, and lose nothing before they hear of each other', async () => {
    const session = new Map();
    const first = await openTab(session);
    first.add(note('a'));
    const second = await openTab();
    second.add(note('b'));
    first.current.edit(countUp);
    second.current.edit(countUp);
    tellTabs();
    for (const tab of [first, second])
      expect(tab.list.map(({ value }) => value)).toEqual([note('b', 1), note('a', 1)]);
    expect((await openTab(session)).current.value.name).toBe('a');
  });

  test("on one draft build on each other's changes", async () => {
    const [first, second] = [await tabWith('a'), await openTab()];
    first.current.edit(countUp);
    second.current.edit(countUp);
    tellTabs();
    expect(first.current.value.count).toBe(2);
  });

  test('keep a draft that one deletes while the other goes on with it', async () => {
    const [first, second] = [await tabWith('a', 'b'), await openTab()];
    const { id } = first.current;
    first.delete(id);
    tellTabs(id);
    expect([names(first), second.current.value]).toEqual([['a'], note('b')]);
    second.current.edit(countUp);
    tellTabs();
    expect(first.list.map(({ value }) => value)).toEqual([note('b', 1), note('a')]);
  });

  test('do not bring back a deleted draft that neither has open', async () => {
    const [first, second] = [await tabWith(...'abcde'), await openTab()];
    first.delete(idOf(first, 'a'));
    second.add(note('f'));
    expect(names(await openTab())).toEqual([...'fedcb']);
  });
});

describe('storage', () => {
  test('that is full keeps drafts in the tab, marks them, and stores them when a delete makes room', async () => {
    const drafts = await tabWith('a', 'b');
    browser.isFull = true;
    drafts.current.edit(countUp);
    drafts.add(note('c'));
    expect(drafts.list.map(({ isKept }) => isKept)).toEqual([false, false, true]);
    browser.isFull = false;
    drafts.delete(idOf(drafts, 'a'));
    expect((await openTab()).list.map(({ value }) => value)).toEqual([note('c'), note('b', 1)]);
  });

  test('that is blocked still gives a list', async () => {
    vi.stubGlobal('localStorage', undefined);
    expect(names(await tabWith('a', 'b'))).toEqual(['b', 'a']);
  });

  test("with a damaged draft and a newer release's opens the rest, and erases neither", async () => {
    const [newer, damaged] = (await tabWith('a', 'b', 'c')).list.map(({ id }) => `bustle-park:${id}`);
    Object.assign(browser.items, { [damaged]: '{"vers', [newer]: '{"version":2}' });
    const drafts = await openTab();
    drafts.add(note('d'));
    expect(names(drafts)).toEqual(['d', 'a']);
    expect(browser.items).toMatchObject({ [`${damaged}.damaged-1`]: '{"vers', [newer]: '{"version":2}' });
  });

  test('of an older format is migrated, with every step of undo', async () => {
    (await tabWith('a')).current.edit(countUp);
    const drafts = await openTab(new Map(), { migrations: [({ name, count }) => note(name, count + 10)] });
    drafts.current.undo();
    expect(drafts.current.value).toEqual(note('a', 10));
  });
});

describe.each([
  ['workshop.park', () => import('../../../client/games/park/editor/draft.ts')],
  ['cat.draft', () => import('../../../client/games/cat/editor/draft.ts')],
])("the first release's draft under %s", (key, load) => {
  const text = LOCAL_STORAGE[`bustle-park:${key}`];
  const { past, present } = JSON.parse(text).data;
  beforeEach(() => void Object.assign(browser.items, LOCAL_STORAGE));

  test('opens whole, with its undo history, even in full storage', async () => {
    browser.isFull = true;
    const { drafts, draft } = await browser.openTab(load);
    expect(drafts.list).toMatchObject([{ isOpen: true, isKept: true }]);
    expect(past.length).toBeGreaterThan(1);
    for (const step of [present, ...past.toReversed()]) {
      expect(draft.value).toEqual(step);
      draft.undo();
    }
  });

  test('is left alone by an import, and a tab of that release can go on saving it', async () => {
    const { drafts, draft } = await browser.openTab(load);
    drafts.add(past[0]);
    expect(browser.items[`bustle-park:${key}`]).toBe(text);
    browser.items[`bustle-park:${key}`] = JSON.stringify({
      version: 1,
      data: { past: [], present: past[1], future: [] },
    });
    browser.notify(key);
    expect(drafts.list.map(({ value }) => value)).toEqual([past[0], past[1]]);

    drafts.open(key);
    draft.edit(() => present);
    expect(JSON.parse(browser.items[`bustle-park:${key}`])).toMatchObject({
      version: 1,
      data: { past: [past[1]], present, future: [] },
    });
  });
});

test('deleted drafts come back, the latest first, with their undo history, and wait while the list is full', async () => {
  const drafts = await tabWith('attic', 'barn');
  drafts.current.edit(countUp);
  for (const name of ['barn', 'attic']) drafts.delete(idOf(drafts, name));
  expect([stored(), drafts.lastDeleted.name]).toEqual([[], 'attic']);
  drafts.undoDelete();
  while (!drafts.isFull) drafts.duplicate(idOf(drafts, 'attic'));
  expect(drafts.undoDelete()).toBe(false);

  const other = await openTab();
  other.delete(idOf(other, 'attic (2)'));
  drafts.refresh();
  expect([drafts.undoDelete(), drafts.lastDeleted]).toEqual([true, undefined]);
  expect([drafts.current.value, drafts.current.canUndo]).toEqual([note('barn', 1), true]);
  expect(names(await openTab())).toEqual(expect.arrayContaining(['attic', 'barn']));
});
