import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { movesOf, readLevel } from '../../browser/harness/park.ts';
import { fakeBrowser } from '../shell/fake-browser.ts';

const level = readLevel(1);
const solution = movesOf(level.solution);
let browser: ReturnType<typeof fakeBrowser>;

beforeEach(() => {
  browser = fakeBrowser();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] });
});
afterEach(() => vi.useRealTimers());

async function openRun(terms = {}, showResult = false) {
  const { Run } = await browser.openTab(() => import('../../../client/park/play/run.ts'));
  const record = vi.fn(() => ({ isNewBest: false, earnedBoosters: false }));
  const run = new Run({ key: 'level:1', puzzle: level, record, ...terms }, { showResult });
  const play = (moves, msEach = 1000) => {
    run.setClockRunning(true);
    for (const move of moves) {
      vi.advanceTimersByTime(msEach);
      run.move(move);
    }
  };
  return { run, record, play };
}

const DAILY = { key: 'daily:2026-05-05', ranked: true };
const secondsFrom = (first: number) => solution.map((_, index) => (first + index) * 1000);

test('each move gets the time on the clock, and a refused move is not recorded', async () => {
  const { run, record, play } = await openRun();
  vi.advanceTimersByTime(60_000);
  run.move({ type: 'send', ride: 'z' });
  play(solution);
  expect(record.mock.calls).toEqual([
    [
      {
        moves: level.solution,
        times: secondsFrom(1),
        score: { stars: 3, peak: level.minBays, ms: solution.length * 1000 },
      },
    ],
  ]);
});

test('a run too quick for the ranking is rounded up to 200 ms a move', async () => {
  const { run, play } = await openRun();
  play(solution, 1);
  expect(run.score.ms).toBe(solution.length * 200);
});

test.each([
  ['a level is timed afresh', {}, 1],
  ['the daily clock keeps counting', DAILY, 3],
])('after a restart %s', async (_, terms, firstSecond) => {
  const { run, record, play } = await openRun(terms);
  play(solution.slice(0, 2));
  run.restart();
  play(solution);
  expect(record.mock.calls[0][0].times).toEqual(secondsFrom(firstSecond));
});

test('a crash loses no move, and under a second of the clock', async () => {
  (await openRun()).play(solution.slice(0, 1));
  vi.advanceTimersByTime(7900);
  vi.clearAllTimers();
  const { run } = await openRun();
  expect([run.isResumed, run.moves.length, run.shownMs.value]).toEqual([true, 1, 8000]);
});

test('a cleared run is shown again without being recorded again, or else gives way to the next', async () => {
  (await openRun()).play(solution);
  const shown = await openRun({}, true);
  expect([shown.run.score.stars, shown.record.mock.calls]).toEqual([3, []]);
  const { run } = await openRun();
  expect([run.isResumed, run.moves, run.shownMs.value]).toEqual([false, [], 0]);
});

test('a cleared daily run is always shown again, and a retry carries its clock on', async () => {
  (await openRun(DAILY)).play(solution);
  const { run, record } = await openRun(DAILY);
  expect([run.score.stars, run.moves.join(' '), record.mock.calls]).toEqual([3, level.solution, []]);
  run.restart();
  expect([run.moves, run.shownMs.value]).toEqual([[], solution.length * 1000]);
});

test('moves saved on another board are dropped, but the daily clock is not', async () => {
  const first = await openRun(DAILY);
  first.play(solution.slice(0, 2));
  first.run.leave();
  const { run } = await openRun({ ...DAILY, puzzle: { ...level, plaza: level.plaza - 1 } });
  expect([run.moves, run.shownMs.value]).toEqual([[], 2000]);
});

test('no amount of other play pushes out the daily clock', async () => {
  const daily = await openRun(DAILY);
  daily.play(solution.slice(0, 1));
  daily.run.leave();
  for (let number = 1; number <= 12; number++) {
    const { run, play } = await openRun({ key: `level:${number}` });
    play(solution.slice(0, 1));
    run.leave();
  }
  const keys = Object.keys(JSON.parse(browser.items['bustle-park:park.runs']).data);
  expect(keys.sort()).toEqual([DAILY.key, ...[5, 6, 7, 8, 9, 10, 11, 12].map((n) => `level:${n}`)].sort());
});

test('a second tab cannot wind the daily clock back', async () => {
  const [one, two] = [await openRun(DAILY), await openRun(DAILY)];
  const onTakenOver = vi.fn();
  two.run.followOtherTabs(onTakenOver);
  one.play(solution.slice(0, 1), 50_000);
  one.run.setClockRunning(false);
  browser.notify('park.runs');
  expect(onTakenOver).toHaveBeenCalledOnce();
  two.play(solution.slice(1));
  expect(two.record.mock.calls[0][0].times).toEqual(secondsFrom(50));
});

test('the tab where the player last took up the run keeps it, even if the other wrote a moment later', async () => {
  const one = await openRun();
  one.play(solution.slice(0, 1));
  const lateWrite = browser.items['bustle-park:park.runs'];
  const two = await openRun();
  const [onOneTakenOver, onTwoTakenOver] = [vi.fn(), vi.fn()];
  one.run.followOtherTabs(onOneTakenOver);
  two.run.followOtherTabs(onTwoTakenOver);

  two.run.setClockRunning(true);
  browser.items['bustle-park:park.runs'] = lateWrite.replace('"elapsedMs":1000', '"elapsedMs":2000');
  browser.notify('park.runs');
  browser.notify('park.runs');
  expect([onOneTakenOver.mock.calls.length, onTwoTakenOver.mock.calls.length]).toEqual([1, 0]);
});
