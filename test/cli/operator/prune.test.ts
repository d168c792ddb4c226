import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { prune } from '../../../cli/operator/prune.ts';
import { requireYes } from '../../../cli/operator/terminal/confirm.ts';
import { runOn } from '../../../cli/shards/orm.ts';
import { parkNumber } from '../../../engine/site/calendar.ts';
import { recount } from '../../../worker/upkeep/recount.ts';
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
  for (const table of ['entries', 'uncounted', 'counters', 'sessions']) await sql(`delete from ${table}`);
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
  await sql('delete from uncounted');
  return player;
}

describe('pruning', () => {
  test('leaves every rank as it was after each of its queries, and nothing to do twice', async () => {
    onTestFinished(async () => {
      for (const table of ['folded_months', 'folded_days', 'entry_months', 'past_scores'])
        await sql(`delete from ${table}`);
    });
    const player = await playerAmong('2026-01-15', 1500, 1000);
    await sql(
      "insert or ignore into players (id, name, recovery_hash) select player_id, 'Guest', player_id from entries",
    );
    const later = await playerAmong('2026-01-16', 3);
    await playerAmong('2026-02-01', 4);

    const seen = new Set<string>();
    async function look() {
      const standings = [await player.standing('2026-01-15'), await later.standing('2026-01-16')];
      seen.add(standings.map(({ rank, total }) => `${rank} of ${total}`).join(', '));
    }
    expect(await prune(shardsOf(server, 1, look)[0].db, '2026-02-20', NOW_MS)).toBe(2);
    expect([...seen]).toEqual(['1501 of 2501, 4 of 4']);
    expect(await count(server, 'entries')).toBe(110 + 4 + 5);
    expect(await sql('select distinct day from counters')).toEqual([{ day: parkNumber('2026-02-01') }]);
    expect(await operator('prune', '2026-02-20', '--yes')).toBe('Days folded before 2026-02-20: 0.\n');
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
      /^.* 2026-01-15: 4\.\n.* 2026-01-16: 1\.\n.* 2026-01-17: 1\.\nDays recounted: 3\.\n$/,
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
    await sql("update counters set scores = json_object('127', count) where shift = 13");
    await recount(runOn(shardsOf(server)[0].db), TODAY);
    expect(await player.standing(TODAY)).toMatchObject({ rank: 4, total: 4 });
    await expectCountersToEqualRecount(server);
  });

  test('counts a score that arrives between its queries once', async () => {
    await playerAmong(TODAY, 3);
    await sql('delete from counters');
    async function score() {
      await (await signUp(server)).submit(TODAY, solved(TODAY, 50_000));
    }
    await recount(runOn(shardsOf(server, 1, score)[0].db), TODAY);
    expect(await count(server, 'entries')).toBe(6);
    await expectCountersToEqualRecount(server);
  });
});
