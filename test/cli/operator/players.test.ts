import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test, vi } from 'vitest';
import { act, preview } from '../../../cli/operator/moderation.ts';
import { runD1 } from '../../../cli/operator/terminal/upkeep.ts';
import * as schema from '../../../worker/db/schema.ts';
import {
  count,
  expectCountersToEqualRecount,
  expectRefusal,
  noonOf,
  signUp,
  solved,
  useServer,
} from '../../worker/support.ts';
import { runOperator, shardsOf } from '../support.ts';

vi.mock('../../../cli/remote/account.ts', () => ({
  logIn: () => Promise.reject(new Error('Went on to log in')),
}));

const dataDir = mkdtempSync(join(tmpdir(), 'bustle-operator-'));
afterAll(() => rmSync(dataDir, { recursive: true }));
const server = useServer({ dataDir });
const shards = shardsOf(server);
const [{ db }] = shards;
const operator = (...args: string[]) => runOperator(['--data', dataDir, ...args]);

/** A cheat ahead of an honest player, on each of some days. */
async function rivals(...dates: string[]) {
  const [cheat, honest] = [await signUp(server, 'Cheat'), await signUp(server, 'Honest')];
  for (const date of dates) {
    await server.setNow(noonOf(date));
    await cheat.submit(date, solved(date, 10_000));
    await honest.submit(date, solved(date, 50_000));
  }
  return { cheat, honest };
}

test('the command lists and removes an entry while the server runs', async () => {
  const { cheat, honest } = await rivals('2026-04-01', '2026-04-02');
  expect(await operator('top', '2026-04-02')).toMatch(new RegExp(`${cheat.id}.*Cheat.*10000.*\n.*Honest`));
  await operator('remove', '2026-04-02', cheat.id, '--yes');
  expect(await honest.standing('2026-04-02')).toMatchObject({ rank: 1, total: 1 });
  expectRefusal(
    await cheat.submit('2026-04-02', solved('2026-04-02', 10_000)),
    403,
    'barred',
    /removed from the ranking/,
  );
  expect(await honest.standing('2026-04-01')).toMatchObject({ rank: 2, total: 2 });

  expect(await operator('reinstate', '2026-04-02', cheat.id)).toContain('Entries put back: 1.');
  expect(await honest.standing('2026-04-02')).toMatchObject({ rank: 2, total: 2 });
  await expectCountersToEqualRecount(server);
});

test('without a terminal, every command that takes something away refuses, whatever is piped to it', async () => {
  const date = '2026-03-05';
  const { cheat } = await rivals(date);
  await signUp(server, 'Idle');
  const { club } = (await cheat.send('POST', '/api/clubs', { name: 'Family' })).json;
  await cheat.send('POST', '/api/reports', { name: 'Honest', place: 'club' });
  const rows = () => Promise.all(Object.values(schema).map((table) => db.select().from(table)));
  const before = await rows();
  for (const [at, args] of [
    ['sweep', '--idle-days', '0'],
    ['erase', cheat.id],
    ['bar', cheat.id],
    ['remove', date, cheat.id],
    ['reset-name', cheat.id],
    ['reset-club', club.id],
    ['dismiss', 'Honest'],
  ].entries()) {
    await expect(runOperator(['--data', dataDir, ...args], ['n\n', 'y\n'][at % 2])).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^error: Nothing was changed.*--yes/),
    });
  }
  expect(await rows()).toEqual(before);
});

test('a wrangler command that may change a database needs the same yes', async () => {
  const run = (command: string, options = {}) => runD1({ data: dataDir }, command.split(' '), options);
  for (const command of ['time-travel restore bustle-park', 'delete bustle-park', 'execute bustle-park'])
    await expect(run(command)).rejects.toThrow('--yes');
  await expect(run('time-travel info bustle-park')).rejects.toThrow('Went on');
  await expect(run('delete bustle-park', { yes: true })).rejects.toThrow('Went on');
});

test('commands get through while the server is writing scores', async () => {
  const date = '2026-04-20';
  const { cheat, honest } = await rivals(date);
  let isRunning = true;
  const runCommands = async () => {
    try {
      for (const command of ['bar', 'unbar', 'bar']) await operator(command, cheat.id, '--yes');
    } finally {
      isRunning = false;
    }
  };
  const sendScores = async () => {
    for (let ms = 49_999; isRunning; ms--) {
      expect([200, 503]).toContain((await honest.submit(date, solved(date, ms))).status);
      await sleep(10);
    }
  };
  await Promise.all([runCommands(), sendScores()]);
  expect(await honest.standing(date)).toMatchObject({ rank: 1, total: 1 });
  await expectCountersToEqualRecount(server);
});

test('a folder without a database is refused, not given one', async () => {
  await expect(operator('bar', 'X', '--data', join(dataDir, 'typo'))).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: There is no database in .*typo/),
  });
});

test("barring removes a player's entries and refuses their scores, until it is lifted", async () => {
  const { cheat, honest } = await rivals('2026-04-03', '2026-04-04');
  expect(await preview(shards, { type: 'bar' }, [cheat.id])).toEqual([
    { player: cheat.id, name: 'Cheat', entries: 2 },
  ]);
  await act(shards, { type: 'bar' }, [cheat.id], 0);
  expectRefusal(await cheat.submit('2026-04-04', solved('2026-04-04')), 403, 'barred');
  expectRefusal(await cheat.send('PATCH', '/api/me', { name: 'Reformed' }), 403, 'barred');
  expect(await honest.standing('2026-04-04')).toMatchObject({ rank: 1, total: 1 });
  await expectCountersToEqualRecount(server);
  await act(shards, { type: 'unbar' }, [cheat.id], 0);
  for (const date of ['2026-04-03', '2026-04-04'])
    expect(await cheat.standing(date)).toMatchObject({ best: { ms: 10_000 }, rank: 1, total: 2 });
  expect((await cheat.submit('2026-04-04', solved('2026-04-04'))).status).toBe(200);
});

test('an id that matches nobody changes nothing, whatever it holds', async () => {
  await rivals('2026-04-05');
  const before = await count(server, 'entries');
  const odd = ["x' or '1'='1"];
  await expect(preview(shards, { type: 'bar' }, odd)).rejects.toThrow(/no player/);
  await expect(preview(shards, { type: 'remove', date: '2026-04-05' }, odd)).rejects.toThrow(
    /no player .* with an entry/,
  );
  await act(shards, { type: 'erase' }, odd, 0);
  expect(await count(server, 'entries')).toBe(before);
});
