import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withDailyResult } from '../../../../../engine/park/progress.ts';
import { movesOf, readLevel } from '../../../../browser/harness/park.ts';
import { fakeBrowser } from '../../../fake-browser.ts';

const level = readLevel(1);
const solution = movesOf(level.solution);
let browser: ReturnType<typeof fakeBrowser>;

beforeEach(() => {
  browser = fakeBrowser();
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('document', { hidden: false, addEventListener() {} });
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance', 'Date'],
  });
});
afterEach(() => vi.useRealTimers());

/** A run under a sitting in a tab of its own, played as the screen plays it. */
async function openRun(terms = {}, namesResult = false) {
  const [{ Run }, { Sitting }, { dailyMode }, { progress }] = await browser.openTab(() =>
    Promise.all([
      import('../../../../../client/games/park/board/play/run.ts'),
      import('../../../../../client/play/sitting.ts'),
      import('../../../../../client/games/park/modes/daily/daily-mode.ts'),
      import('../../../../../client/games/park/saves/progress.ts'),
    ]),
  );
  const keepBest = (score) =>
    progress.update((facts) => withDailyResult(facts, DATE, score, { begunOnItsDate: true }));
  if (terms.bestElsewhere) keepBest(terms.bestElsewhere);
  const record = vi.fn(({ score }) => {
    if (terms.ranked) keepBest(score);
    return { isNewBest: false, earnedBoosters: false };
  });
  const mode = terms.ranked ? dailyMode(DATE, level, 'daily') : { key: 'level:1', puzzle: level };
  const run = new Run({ ...mode, record, ...terms });
  const sitting = new Sitting(run, { isBack: false, namesResult });
  let leave = null;
  const connect = () => (leave ??= sitting.connect());
  const play = (moves, msEach = 1000) => {
    connect();
    if (sitting.phase.value === 'paused') sitting.resume();
    for (const move of moves) {
      vi.advanceTimersByTime(msEach);
      run.move(move);
      if (run.outcome.value) sitting.finish(run.snapshot());
      else sitting.save();
    }
  };
  return { run, sitting, record, play, connect, leave: () => leave() };
}

const DATE = '2026-05-05';
const DAILY = { key: `daily:${DATE}`, ranked: true };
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
  const { sitting, record, play } = await openRun(terms);
  play(solution.slice(0, 2));
  sitting.restart();
  play(solution);
  expect(record.mock.calls[0][0].times).toEqual(secondsFrom(firstSecond));
});

test('a crash loses no move, and under a second of the clock', async () => {
  (await openRun()).play(solution.slice(0, 1));
  vi.advanceTimersByTime(7900);
  vi.clearAllTimers();
  const { run, sitting } = await openRun();
  expect([sitting.phase.value, run.moves.length, run.shownMs.value]).toEqual(['paused', 1, 8000]);
});

test('a cleared run is shown again without being recorded again, or else gives way to the next', async () => {
  (await openRun()).play(solution);
  const shown = await openRun({}, true);
  expect([shown.run.score.stars, shown.record.mock.calls]).toEqual([3, []]);
  const { run, sitting } = await openRun();
  expect([sitting.phase.value, run.moves, run.shownMs.value]).toEqual(['playing', [], 0]);
});

test('the daily clock never stands before the day’s best, which may come from another device', async () => {
  const { sitting, record, play } = await openRun({
    ...DAILY,
    bestElsewhere: { stars: 2, peak: 4, ms: 139_000 },
  });
  expect(sitting.result.value).toBe('best');
  sitting.restart();
  play(solution);
  expect(record.mock.calls[0][0].times).toEqual(secondsFrom(140));
});

test('boards that were only looked at do not push out a run under way', async () => {
  const begun = await openRun();
  begun.play(solution.slice(0, 1));
  begun.leave();
  for (let number = 2; number <= 12; number++) {
    vi.advanceTimersByTime(1000);
    const { leave, play } = await openRun({ key: `level:${number}` });
    play([]);
    leave();
  }
  expect((await openRun()).run.moves).toHaveLength(1);
});

test('a cleared daily run is always shown again, and a retry carries its clock on', async () => {
  (await openRun(DAILY)).play(solution);
  const { run, sitting, record } = await openRun(DAILY);
  expect([run.score.stars, run.moves.join(' '), record.mock.calls]).toEqual([3, level.solution, []]);
  sitting.restart();
  expect([run.moves, run.shownMs.value]).toEqual([[], solution.length * 1000]);
});

test('moves saved on another board are dropped, but the daily clock is not', async () => {
  const first = await openRun(DAILY);
  first.play(solution.slice(0, 2));
  first.leave();
  const { run } = await openRun({ ...DAILY, puzzle: { ...level, plaza: level.plaza - 1 } });
  expect([run.moves, run.shownMs.value]).toEqual([[], 2000]);
});

test('no amount of other play pushes out the daily clock', async () => {
  const daily = await openRun(DAILY);
  daily.play(solution.slice(0, 1));
  daily.leave();
  for (let number = 1; number <= 12; number++) {
    const { leave, play } = await openRun({ key: `level:${number}` });
    play(solution.slice(0, 1));
    leave();
  }
  const keys = Object.keys(JSON.parse(browser.items['bustle-park:park.runs']).data);
  expect(keys.sort()).toEqual([DAILY.key, ...[5, 6, 7, 8, 9, 10, 11, 12].map((n) => `level:${n}`)].sort());
});

test('a second tab cannot wind the daily clock back', async () => {
  const [one, two] = [await openRun(DAILY), await openRun(DAILY)];
  two.play([]);
  two.sitting.pause();
  one.play(solution.slice(0, 1), 50_000);
  one.sitting.pause();
  two.play(solution.slice(1));
  expect(two.record.mock.calls[0][0].times).toEqual(secondsFrom(50));
});

test('nor can a retry from a result that was left open', async () => {
  const one = await openRun(DAILY);
  one.play(solution);
  const two = await openRun(DAILY);
  two.sitting.restart();
  two.play(solution.slice(0, 1), 50_000);
  two.leave();
  one.sitting.restart();
  expect(one.run.shownMs.value).toBe(solution.length * 1000 + 50_000);
});

test('a try is lost by a restart, and not by leaving and coming back', async () => {
  const loseTry = vi.fn();
  const first = await openRun({ loseTry });
  first.play(solution.slice(0, 1));
  first.leave();
  const { sitting, play } = await openRun({ loseTry });
  play(solution.slice(1, 2));
  expect(loseTry).not.toHaveBeenCalled();
  sitting.restart();
  sitting.restart();
  expect(loseTry).toHaveBeenCalledOnce();
});

test('a try begins at its first move: not at a look, a reload, an undo or a restart', async () => {
  const begin = vi.fn();
  const first = await openRun({ ...DAILY, begin });
  first.play([]);
  first.sitting.restart();
  expect(begin).toHaveBeenCalledTimes(0);
  first.play(solution.slice(0, 1));
  first.run.undo(1);
  first.play(solution.slice(0, 1));
  first.leave();

  const reloaded = await openRun({ ...DAILY, begin });
  reloaded.play(solution.slice(1, 2));
  expect(begin).toHaveBeenCalledTimes(1);
  reloaded.sitting.restart();
  reloaded.sitting.restart();
  reloaded.play(solution);
  expect(begin).toHaveBeenCalledTimes(2);
});
