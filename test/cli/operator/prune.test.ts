import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { describePruning, prune } from '../../../cli/operator/prune.ts';
import { recount } from '../../../cli/operator/recount.ts';
import { requireYes } from '../../../cli/operator/terminal/confirm.ts';
import { parkNumber } from '../../../engine/site/calendar.ts';
import {
  count,
  expectCountersToEqualRecount,
  noonOf,
  signUp,
  solved,
  TODAY,
  useServer,
} from '../../worker/support.ts';
import { runOperator, shardsOf } from '../support.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'bustle-prune-'));
afterAll(() => rmSync(dataDir, { recursive: true }));
const server = useServer({ dataDir });
const NOW_MS = noonOf(TODAY);
const sql = async (statement: string) => (await server.sql(statement)).results;
const operator = (...args: string[]) => runOperator(['--data', dataDir, ...args]);

beforeEach(async () => {
  for (const table of ['entries', 'counters', 'sessions']) await sql(`delete from ${table}`);
});

/** A player with some entries ahead of theirs and some behind. */
async function playerAmong(date: string, ahead: number, behind = 0) {
  await server.setNow(noonOf(date));
  const player = await signUp(server);
  await player.submit(date, solved(date, 50_000));
  const offsets = Array.from({ length: ahead + behind }, (_, at) => (at < ahead ? -1 - at : at + 1));
  await server.sql(
    'insert into entries (player_id, day, score, arrival, run) select key, day, score + value, 0, null from entries, json_each(?) where player_id = ?',
    JSON.stringify(offsets),
    player.id,
  );
  return player;
}

describe('pruning', () => {
  test('leaves every rank right after each of its queries, and takes the oldest days first', async () => {
    await playerAmong('2026-01-02', 1);
    await playerAmong('2026-01-03', 2);
    const player = await playerAmong('2026-01-15', 6000, 5500);
    const later = await playerAmong('2026-01-16', 3);
    const kept = await playerAmong('2026-02-01', 4);

    const seen = new Set<string>();
    async function look() {
      await expectCountersToEqualRecount(server);
      const standings = [await player.standing('2026-01-15'), await later.standing('2026-01-16')];
      seen.add(standings.map(({ rank, total }) => `${rank} of ${total}`).join(', '));
    }
    expect(await prune(shardsOf(server, 1, look)[0].db, '2026-02-01', NOW_MS)).toBe(2 + 3 + 11_501 + 4);
    expect([...seen]).toEqual([
      '6001 of 11501, 4 of 4',
      '6001 of 6501, 4 of 4',
      'null of 1501, 4 of 4',
      'null of 0, null of 0',
    ]);
    expect(await sql('select distinct day from counters')).toEqual([{ day: parkNumber('2026-02-01') }]);
    expect(await kept.standing('2026-02-01')).toMatchObject({ rank: 5, total: 5 });
  });

  test('says what it will delete before it does, and goes ahead with --yes', async () => {
    await playerAmong('2026-01-02', 1200);
    await playerAmong('2026-01-03', 0);
    await playerAmong('2026-01-04', 0);
    await sql("insert into sessions (token_hash, player_id, expires_at_ms) values ('old', 'someone', 1)");
    expect(await describePruning(shardsOf(server), '2026-01-04', NOW_MS)).toEqual({
      sentence:
        'This deletes, for good, 1,202 entries of 2 days before 2026-01-04, 1 expired session and 0 expired links.',
      isAnything: true,
    });
    expect((await describePruning(shardsOf(server), '2026-03-01', NOW_MS)).sentence).toMatch(
      /regulars' list and clubs/,
    );
    expect(await operator('prune', '2026-01-04', '--yes')).toMatch(
      /^This deletes, for good, 1,202 entries .*\nEntries deleted before 2026-01-04: 1202\.\n$/,
    );
    expect(await count(server, 'entries')).toBe(1);
    expect(await describePruning(shardsOf(server), '2026-01-04', NOW_MS)).toMatchObject({
      isAnything: false,
    });
  });

  test.each([
    ['y\n', true],
    [' Yes \n', true],
    ['\n', false],
    ['no\n', false],
    ['yesterday\n', false],
    ['', false],
  ])('on a terminal, takes %j for %s', async (typed, isYes) => {
    const [terminal, screen] = [Object.assign(new PassThrough(), { isTTY: true }), new PassThrough()];
    terminal.end(typed);
    const answer = requireYes({}, 'Delete them?', terminal, screen).then(() => 'went ahead', String);
    expect(await answer).toBe(isYes ? 'went ahead' : 'Error: Nothing was changed.');
    expect(String(screen.read())).toBe('Delete them? [y/N] ');
  });
});

describe('recounting', () => {
  test('mends counters that are missing, wrong or left over, on every day', async () => {
    const lost = await playerAmong('2026-01-15', 6000);
    const skewed = await playerAmong('2026-01-16', 2);
    await sql(`delete from counters where day = ${parkNumber('2026-01-15')}`);
    await sql('update counters set count = count + 7 where shift = 21');
    await sql(`insert into counters values (${parkNumber('2026-01-17')}, 21, 5, 9, null)`);
    expect(await lost.standing('2026-01-15')).toMatchObject({ rank: 1, total: 1 });

    expect(await operator('recount')).toMatch(
      /^.* 2026-01-15: 50\.\n.* 2026-01-16: 1\.\n.* 2026-01-17: 1\.\nDays recounted: 3\.\n$/,
    );
    expect(await lost.standing('2026-01-15')).toMatchObject({ rank: 6001, total: 6001 });
    expect(await skewed.standing('2026-01-16')).toMatchObject({ rank: 3, total: 3 });
    await expectCountersToEqualRecount(server);
    expect(await operator('recount', '2026-01-15')).toBe(
      'Counters corrected on 2026-01-15: 0.\nDays recounted: 1.\n',
    );
  });

  test('mends a leaf whose count is right and whose scores are not', async () => {
    const player = await playerAmong(TODAY, 3);
    await sql("update counters set scores = json_object('127', count) where shift = 7");
    await recount(shardsOf(server)[0].db, TODAY);
    expect(await player.standing(TODAY)).toMatchObject({ rank: 4, total: 4 });
    await expectCountersToEqualRecount(server);
  });

  test('counts a score that arrives between its queries once', async () => {
    await playerAmong(TODAY, 3);
    await sql('delete from counters');
    async function score() {
      await (await signUp(server)).submit(TODAY, solved(TODAY, 50_000));
    }
    await recount(shardsOf(server, 1, score)[0].db, TODAY);
    expect(await count(server, 'entries')).toBe(6);
    await expectCountersToEqualRecount(server);
  });
});
