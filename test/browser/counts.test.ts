import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { dailyLevel } from '../../engine/park/daily.ts';
import { stallCause } from '../../engine/park/status.ts';
import { addDays, dateInKorea } from '../../engine/site/calendar.ts';
import { noonOf } from '../worker/support.ts';
import { expectAccessible } from './harness/axe.ts';
import { setDate, withSaves } from './harness/browser.ts';
import { playByButtons, playerAt, readLevel, skipLessons, waitForPhase } from './harness/park.ts';
import { useChromium } from './harness/profiles.ts';
import { sendsUntil } from './harness/runs.ts';
import { joinFromResult } from './harness/ways.ts';
import { press, sees, useService } from './support/service.ts';

// The operator's commands go by the real date.
const TODAY = dateInKorea(Date.now());
const YESTERDAY = addDays(TODAY, -1);
const KAKAOTALK =
  'Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36 KAKAOTALK/10.8';

const dataDir = mkdtempSync(join(tmpdir(), 'bustle-park-counts-'));
afterAll(() => rmSync(dataDir, { recursive: true, force: true }));
const open = useChromium({ hurried: true });
const service = useService({ now: noonOf(YESTERDAY), dataDir, shards: 2 });
const OPERATOR = ['dist/cli/main.js', 'operator', '--data', dataDir];

const hide = (page) =>
  page.evaluate(`Object.defineProperty(document, 'hidden', { value: true }),
    document.dispatchEvent(new Event('visibilitychange'))`);
const leave = (page) => page.goto('about:blank');

test('known visits are counted exactly, with nothing personal, and the console shows them', async () => {
  // Yesterday, a newcomer in a chat app opens a link, stalls once, clears, signs up and shares.
  const park = dailyLevel(YESTERDAY);
  const mina = await open({ userAgent: KAKAOTALK, permissions: ['clipboard-read', 'clipboard-write'] });
  await setDate(mina.context(), new Date(noonOf(YESTERDAY)).toISOString());
  await mina.goto(`${service.url}/c/${YESTERDAY}/95/${park.minBays}/3`);
  await skipLessons(mina);
  await playByButtons(
    mina,
    park,
    sendsUntil(park, (state) => Boolean(stallCause(state))),
  );
  await waitForPhase(mina, 'stalled');
  await mina.locator('dialog[open]:not([data-guarded]) [data-primary]').click();
  await waitForPhase(mina, 'playing');
  await playByButtons(mina, park, park.solution);
  await joinFromResult(mina, 'Mina');
  await sees(mina, 'Out of 1');
  // In a chat app, signing up ends with the way out of it.
  await sees(mina, 'Continue in your browser');
  await press(mina, 'Close');
  await press(mina, 'Send yours back');
  await sees(mina, 'Link copied');
  expect(await mina.evaluate('navigator.clipboard.readText()')).toMatch(
    /^🎡 Bustle Park · Park no\. \d+\n⭐⭐⭐👑 · \d+:\d\d\n🔁 2 tries · 🔥 1-day streak\n[😎🙂😅😱]{10}\n.*\n.*\/c\/[\d-]+\/\d+\/\d\/3\?lang=en$/u,
  );
  const sent = mina.waitForRequest('**/api/counts');
  await hide(mina);
  const headers = await (await sent).allHeaders();
  expect([headers.cookie, headers.referer]).toEqual([undefined, `${service.url}/`]);
  expect(Object.keys((await sent).postDataJSON())).toEqual(['days', 'errors', 'oneIn']);
  await leave(mina);

  // Today she is back, clears level 1, and leaves level 2 after a move.
  await service.setNow(noonOf(TODAY));
  await mina.goto(`${service.url}/ranking`);
  await sees(mina, 'Be the first!');
  await mina.getByRole('button', { name: 'Day before' }).click();
  await sees(mina, 'Cleared100%First try0%');
  // Chromium does not put a made-up user agent on a request from a page that is closing.
  await Promise.all([mina.waitForResponse('**/api/counts'), hide(mina)]);
  await leave(mina);
  for (const [number, moves] of [
    [1, readLevel(1).solution],
    [2, readLevel(2).solution.split(' ')[0]],
  ]) {
    await mina.goto(`${service.url}/level/${number}`);
    await skipLessons(mina);
    await playByButtons(mina, readLevel(number), moves);
    await leave(mina);
  }

  // Someone else meets an error, and two more are not counted at all.
  const unlucky = await open({ allowErrors: [/no dates today/] });
  await setDate(unlucky.context(), new Date(noonOf(TODAY)).toISOString());
  await unlucky.addInitScript(
    `Date.prototype.toLocaleDateString = () => { throw new RangeError('no dates today'); }`,
  );
  await Promise.all([unlucky.context().waitForEvent('weberror'), unlucky.goto(`${service.url}/ranking`)]);
  await leave(unlucky);

  const guarded = await open(withSaves(service.url, playerAt(3)));
  await guarded.addInitScript('Navigator.prototype.globalPrivacyControl = true');
  await guarded.goto(`${service.url}/settings`);
  await sees(guarded, 'Off, because your browser sends Global Privacy Control.');
  await leave(guarded);

  const unwilling = await open();
  await unwilling.goto(`${service.url}/settings`);
  await unwilling
    .getByRole('group', { name: 'Anonymous counts' })
    .getByRole('button', { name: 'Off' })
    .click();
  await leave(unwilling);

  const stored = async () => JSON.stringify((await service.sql('select * from daily_counts')).results);
  await expect.poll(stored).toMatch(/board:2:left.*RangeError/);
  expect(await stored()).not.toMatch(/Mina|no dates/);

  const { stdout } = await promisify(execFile)(process.execPath, [
    ...OPERATOR,
    'stats',
    '--json',
    '--days',
    '3',
  ]);
  const stats = JSON.parse(stdout);
  const runs = { started: 0, stalled: 0, cleared: 0, helped: 0, left: 0 };
  expect(stats.days.filter(({ players }) => players > 0)).toEqual([
    { date: YESTERDAY, players: 1, newcomers: 1, parkBegun: 1, parkCleared: 1, parkFirstTry: 0 },
    { date: TODAY, players: 2, newcomers: 1, parkBegun: 0, parkCleared: 0, parkFirstTry: 0 },
  ]);
  expect(stats.funnel.map(({ newcomers, others }) => [newcomers, others])).toEqual(Array(5).fill([1, 0]));
  expect(stats.returns[0]).toEqual({ day: 1, newcomers: 1, returned: 1 });
  expect(stats.levels.filter(({ started }) => started > 0)).toEqual([
    { ...runs, level: 1, started: 1, cleared: 1, botPercent: 100 },
    { ...runs, level: 2, started: 1, left: 1, botPercent: 100 },
  ]);
  expect(stats.boards[0]).toEqual({ ...runs, kind: 'daily', started: 2, stalled: 1, cleared: 1 });
  expect(stats.firstMove.reduce((sum, { visits }) => sum + visits, 0)).toBe(3);
  expect([stats.engines, stats.apps]).toEqual([{ blink: 3 }, { kakaotalk: 2, none: 1 }]);
  expect(stats.shards.map(({ usage }) => usage.accounts).sort()).toEqual([0, 1]);
  expect(stats.errors).toMatchObject([{ type: 'RangeError', engine: 'blink', count: 1 }]);
  const [file, line] = stats.errors[0].stack[0].split(':');
  expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toContain('toLocaleDateString');
  expect(readFileSync('dist/client/index.html', 'utf8')).toContain(`index-${stats.errors[0].release}.js`);

  const operator = spawn(process.execPath, [...OPERATOR, 'console']);
  onTestFinished(async () => void (operator.kill() && (await once(operator, 'exit'))));
  const [url] = /http:\S+/.exec(String(await once(operator.stdout, 'data')));
  await unwilling.goto(`${url}stats`);
  const rowsOf = (name) => unwilling.getByRole('region', { name }).locator('tbody tr').allInnerTexts();
  const cellsOf = async (name) => (await rowsOf(name)).map((row) => row.trim().replace(/\s+/g, ' '));
  expect(await cellsOf('Players by day')).toEqual([`${TODAY} 2 1 0 0 0`, `${YESTERDAY} 1 1 1 1 0`]);
  expect(await cellsOf('Clear rate by level')).toEqual(['1 1 0 0 0 1 100% 100%', '2 1 0 1 0 0 0% 100%']);
  expect(await cellsOf('Errors in the browser')).toEqual([
    expect.stringContaining(`RangeError ${file}:${line}`),
  ]);
  await expectAccessible(unwilling);
});
