import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { moderationPages } from '../../../cli/operator/console/moderation-pages.ts';
import { serveConsole } from '../../../cli/operator/console/server.ts';
import { readLog } from '../../../cli/operator/log.ts';
import { findSuspects } from '../../../cli/operator/suspects.ts';
import { acceptsUntilMs } from '../../../engine/site/calendar.ts';
import { expectRefusal, noonOf, signUp, solved, TODAY, useServer, Visitor } from '../../worker/support.ts';
import { runOperator, shardsOf } from '../support.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'bustle-moderation-'));
afterAll(() => rmSync(dataDir, { recursive: true }));
const server = useServer({ shards: 2, dataDir });
const shards = shardsOf(server, 2);
const anyone = new Visitor(server);
const operator = (...args: string[]) => runOperator(['--data', dataDir, ...args]);

let served: Awaited<ReturnType<typeof serveConsole>>;
let ticks = 0;
beforeAll(async () => {
  served = await serveConsole(
    moderationPages(shards, () => noonOf(TODAY) + ticks++),
    'a test',
  );
});
afterAll(() => served.close());

const page = async (path: string) => (await fetch(served.url + path)).text();

/** Sends the first form that holds some text, as a browser would with one of its buttons. */
async function press(path: string, markup: string, holding: string, button: string[], ticked: string[] = []) {
  const form = markup
    .split('<form')
    .find((each) => each.includes(holding))
    .split('</form>')[0];
  const fields = [
    ...form.matchAll(/<input type="(hidden|checkbox)" name="(\w+)" value="([^"]*)"\s*(checked)?/g),
  ]
    .filter(([, type, , value, isChecked]) => type === 'hidden' || isChecked || ticked.includes(value))
    .map(([, , name, value]) => [name, value]);
  return (
    await fetch(served.url + path, { method: 'POST', body: new URLSearchParams([...fields, button]) })
  ).text();
}

async function flood(date: string, size: number) {
  const { moves, times } = solved(date, 9000);
  const scripts = [];
  for (let each = 0; each < size; each++) {
    const script = await signUp(server, `Bot ${each}`);
    await script.submit(date, { moves, times: times.map((ms, at) => (at === times.length - 1 ? ms : 0)) });
    scripts.push(script);
  }
  return scripts;
}

test('a flood of 100 goes in one action after its preview, is logged, and leaves the honest run its replay', async () => {
  const [script] = await flood(TODAY, 100);
  await server.setNow(noonOf(TODAY) + 60_000);
  await (await signUp(server, 'Honest')).submit(TODAY, solved(TODAY));
  expect(
    (await findSuspects(shards, TODAY)).map(({ key, entries }) => [key.split('-')[0], entries.length]),
  ).toEqual([
    ['pace', 100],
    ['together', 100],
    ['moves', 101],
  ]);

  const shown = await press('runs', await page('runs'), 'A pace that no hand', ['action', 'bar']);
  expect(shown).toContain('Bar: 100 players, and 100 entries taken out. Nothing has changed yet.');
  expect((await script.standing(TODAY)).rank).toBe(1);
  expect(await press('runs', shown, 'Preview', ['action', 'bar'])).toContain('Done.');

  expectRefusal(await script.submit(TODAY, solved(TODAY)), 403, 'barred');
  await server.setNow(acceptsUntilMs(TODAY));
  expect((await anyone.get(`/api/daily/${TODAY}/runs`)).json.runs).toMatchObject([
    { rank: 1, name: 'Honest' },
  ]);
  expect((await readLog(shards, 10)).map(({ action, subjects }) => [action, subjects.length])).toEqual([
    ['bar', 100],
  ]);

  const undoing = await press('log', await page('log'), 'Undo', ['action', 'unbar']);
  expect(undoing).toContain('Unbar: 100 players, and 100 entries put back. Nothing has changed yet.');
  await press('log', undoing, 'Preview', ['action', 'unbar']);
  await server.setNow(acceptsUntilMs(TODAY) + 60_000);
  expect(await script.standing(TODAY)).toMatchObject({ rank: 1, total: 101 });
});

test('a class that signs up together is no flood, even if it shares the moves', async () => {
  const date = '2026-03-15';
  for (let pupil = 0; pupil < 12; pupil++) {
    await server.setNow(noonOf(date) + 8000 * pupil);
    await (await signUp(server, `Pupil ${pupil}`)).submit(date, solved(date, 60_000 + 1500 * pupil));
  }
  expect(await findSuspects(shards, date)).toMatchObject([
    { key: expect.stringMatching(/^moves/), isLikely: false },
  ]);
  const shown = await page(`runs?date=${date}`);
  expect(shown).not.toContain('checked');
  const [, link] = /href="([^"]*)">Tick them all/.exec(shown);
  expect((await page(link)).match(/checked/g)).toHaveLength(12);
});

test('a reported name is shown as text with its holders, and can be reset and dismissed', async () => {
  const name = '<img src=x>"\'';
  const [player, other] = [await signUp(server, name), await signUp(server, 'Mina')];
  const { club } = (await player.send('POST', '/api/clubs', { name })).json;
  await other.send('POST', '/api/clubs/join', { invite: club.invite });
  for (const place of ['ranking', 'club'])
    expect((await anyone.send('POST', '/api/reports', { name, place })).status).toBe(204);
  expectRefusal(
    await anyone.send('POST', '/api/reports', { name: 'a\u001b[2J', place: 'race' }),
    400,
    'malformed',
    /"name"/,
  );

  const reports = await page('names');
  expect(reports).toMatch(/Reported: <bdi>&lt;img src=x&gt;.*2 reports, the last from a club/s);
  const shown = await press('names', reports, player.id, ['action', 'reset-name'], [player.id]);
  await press('names', shown, 'Preview', ['action', 'reset-name']);
  for (const button of [
    ['club', club.id],
    ['dismiss', name],
  ]) {
    const asked = await press('names', reports, `name="${button[0]}"`, button);
    expect(asked).toContain('Nothing has changed yet');
    expect(await press('names', asked, 'Preview', button)).toContain('Done.');
  }

  expect((await other.get(`/api/clubs/${club.id}`)).json).toMatchObject({
    club: { name: 'Club' },
    table: [{ name: expect.stringMatching(/^Guest \d{4}$/) }, { name: 'Mina' }],
  });
  expect(await page('names')).toContain('No name is reported');
  for (const markup of [reports, shown, await page('log')]) expect(markup).not.toContain('<img');
  expect(await page('names?text=mINA')).toContain(other.id);
});

test('the commands list a group, remove it at once, and log it', async () => {
  const date = '2026-03-20';
  await server.setNow(noonOf(date));
  const [script] = await flood(date, 6);
  expect(await operator('suspects', date)).toMatch(
    /^pace: 6 runs\..*\nmoves-\w+: 6 runs\. The same moves as the command line/,
  );
  await expect(operator('suspects', date, 'pace', '--action', 'remove')).rejects.toThrow('--yes');
  await operator('suspects', date, 'pace', '--action', 'remove', '--yes');
  expectRefusal(await script.submit(date, solved(date)), 403, 'barred', /removed/);
  expect(await operator('log')).toMatch(new RegExp(`^\\S+ remove ${date}: .*${script.id} Bot 0`));
});
