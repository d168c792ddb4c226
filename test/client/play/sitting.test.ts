// The sitting, under the smallest possible game: count to three.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { fakeBrowser } from '../fake-browser.ts';

let browser: ReturnType<typeof fakeBrowser>;
beforeEach(() => {
  browser = fakeBrowser();
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

async function openTab(extras = {}, arrival = {}) {
  const [{ Sitting, slotIn }, { createStore }, { signal }] = await browser.openTab(() =>
    Promise.all([
      import('../../../client/play/sitting.ts'),
      import('../../../client/platform/store.ts'),
      import('@preact/signals'),
    ]),
  );
  const counts = createStore({ key: 'counts', schema: z.record(z.string(), z.int()), initial: {} });
  const game = {
    count: 0,
    key: 'count',
    isLoaded: signal(true),
    slot: slotIn(counts, extras.key ?? 'count'),
    resultSchema: z.int(),
    load: (saved = 0) => Object.assign(game, { count: saved }),
    snapshot: () => (game.isUnderWay() ? game.count : undefined),
    isUnderWay: () => game.count > 0 && game.count < 3,
    loadResult: (result) => result === 3 && Boolean(game.load(3)),
    isReady: () => game.isLoaded.value,
    setRunning: vi.fn(),
    ...extras,
  };
  const sitting = new Sitting(game, { isBack: false, namesResult: false, ...arrival });
  const leave = sitting.connect();
  const move = (ending) => (++game.count === 3 ? sitting.finish(3, ending) : sitting.save());
  return { game, sitting, leave, move, state: () => [sitting.phase.value, game.count] };
}

const saved = () => JSON.parse(browser.items['bustle-park:counts']).data.count;
const deliverEvents = () => ['turns', 'counts'].map(browser.notify);

test.each([
  [undefined, ['playing', 1]],
  ['paused', ['paused', 1]],
  ['title', ['title', 0]],
])('a saved run opens on %s', async (opensOn, state) => {
  const first = await openTab();
  first.move();
  first.leave();
  const tab = await openTab({ opensOn });
  expect(tab.state()).toEqual(state);
  tab.sitting.resume();
  expect(tab.state()).toEqual(['playing', 1]);
});

test('a run is saved every second, on pause and on leaving, with no word from the game', async () => {
  const { game, sitting, leave } = await openTab();
  game.count = 1;
  vi.advanceTimersByTime(1000);
  expect(saved()).toBe(1);
  game.count = 2;
  sitting.pause();
  expect(saved()).toBe(2);
  sitting.resume();
  game.count = 1;
  leave();
  expect([saved(), game.setRunning.mock.calls.flat(), vi.getTimerCount()]).toEqual([
    1,
    [true, false, true, false],
    0,
  ]);
});

test('play waits for the board and then for every lesson', async () => {
  const onLessonsSeen = vi.fn();
  const { game, sitting } = await openTab({ lessons: ['one', 'two'], onLessonsSeen });
  game.isLoaded.value = false;
  expect(sitting.phase.value).toBe('loading');
  game.isLoaded.value = true;
  sitting.endLessons(['one']);
  expect([sitting.phase.value, game.setRunning.mock.calls]).toEqual(['lessons', []]);
  sitting.endLessons(['two']);
  expect([sitting.phase.value, onLessonsSeen.mock.calls]).toEqual(['playing', [[['one']], [['two']]]]);
});

test('a restart asks first only when there is something to lose', async () => {
  const { sitting, move, state } = await openTab();
  sitting.askToRestart();
  expect(sitting.isAskingToRestart.value).toBe(false);
  move();
  sitting.askToRestart();
  expect([sitting.isAskingToRestart.value, state()]).toEqual([true, ['playing', 1]]);
  sitting.restart();
  expect([sitting.isAskingToRestart.value, state(), saved()]).toEqual([false, ['playing', 0], undefined]);
});

test('the result is there from the last move, and its card once the ending has been seen', async () => {
  const { sitting, move } = await openTab();
  const ending = new Promise((end) => setTimeout(end, 500));
  for (let count = 0; count < 3; count++) move(ending);
  expect([sitting.phase.value, sitting.result.value, saved()]).toEqual(['ending', 3, undefined]);
  sitting.pause();
  await vi.advanceTimersByTimeAsync(500);
  expect(sitting.phase.value).toBe('result');
});

test.each([
  [{ namesResult: true, result: 3 }, ['result', 3]],
  [{ namesResult: false, result: 3 }, ['playing', 0]],
  [{ namesResult: true, result: 2 }, ['playing', 0]],
  [{ namesResult: true, result: { not: 'a count' } }, ['playing', 0]],
  [{ namesResult: true, result: 3, wantsRestart: true }, ['playing', 0]],
])('arriving with %j opens on %j', async (arrival, state) => {
  expect((await openTab({}, arrival)).state()).toEqual(state);
});

test('a tab that takes a run up pauses the other, which follows it and can take it back', async () => {
  const one = await openTab();
  one.move();
  const two = await openTab();
  two.move();
  deliverEvents();
  expect([one.state(), two.state()]).toEqual([
    ['paused', 2],
    ['playing', 2],
  ]);
  one.sitting.resume();
  deliverEvents();
  expect([one.state(), two.state()]).toEqual([
    ['playing', 2],
    ['paused', 2],
  ]);
});

test('a tab that heard nothing neither overwrites the other’s run, nor goes on from its own', async () => {
  const one = await openTab();
  one.move();
  const two = await openTab();
  two.move();
  vi.advanceTimersByTime(1000);
  expect([one.state(), saved()]).toEqual([['paused', 2], 2]);

  two.sitting.restart();
  one.sitting.resume();
  expect(one.state()).toEqual(['playing', 0]);
});

test('a last write from the tab that was taken over does not disturb the new one', async () => {
  const one = await openTab();
  one.move();
  const lateWrite = browser.items['bustle-park:counts'];
  const two = await openTab();
  two.move();
  browser.items['bustle-park:counts'] = lateWrite;
  deliverEvents();
  vi.advanceTimersByTime(1000);
  expect([two.state(), saved()]).toEqual([['playing', 2], 2]);
});

test('a result is left alone by other tabs, and so is a run on another board', async () => {
  const [done, other] = [await openTab(), await openTab({ key: 'other' })];
  for (let count = 0; count < 3; count++) done.move();
  (await openTab()).move();
  deliverEvents();
  expect([done.state(), other.state()]).toEqual([
    ['result', 3],
    ['playing', 0],
  ]);
});

test('a game with a title goes back to it when its run ends in another tab', async () => {
  const one = await openTab({ opensOn: 'title' });
  one.sitting.restart();
  one.move();
  one.sitting.pause();
  const two = await openTab();
  two.move();
  two.move();
  one.sitting.resume();
  expect(one.sitting.phase.value).toBe('title');
});

test('two tabs that open different boards in the same instant both play on', async () => {
  const one = await openTab();
  delete browser.items['bustle-park:turns'];
  const two = await openTab({ key: 'other' });
  deliverEvents();
  expect([one.state()[0], two.state()[0]]).toEqual(['playing', 'playing']);
});

test('taking a run up again saves it as it was left, before its clock goes on', async () => {
  const { game, sitting, move } = await openTab();
  move();
  sitting.pause();
  game.setRunning.mockImplementation(() => game.count++);
  sitting.resume();
  expect([game.count, saved()]).toEqual([2, 1]);
});
