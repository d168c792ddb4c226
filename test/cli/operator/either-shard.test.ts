// One suite for both ways to a shard: workerd on this machine, and Cloudflare's API with wrangler.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eq, inArray, sql } from 'drizzle-orm';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { openDatabases } from '../../../cli/local/database.ts';
import { ACTION_TYPES, actionOf } from '../../../cli/operator/action.ts';
import { readLog } from '../../../cli/operator/log.ts';
import { act, listTop, preview } from '../../../cli/operator/moderation.ts';
import { findNames, listReports, proposeClubReset, proposeDismissal } from '../../../cli/operator/names.ts';
import { prune } from '../../../cli/operator/prune.ts';
import { findIdleAccounts, sweep } from '../../../cli/operator/sweep.ts';
import { keepJournal } from '../../../cli/shards/journal.ts';
import { migrate } from '../../../cli/shards/migrations.ts';
import { LONGEST_QUERY, runOn, statementOf } from '../../../cli/shards/orm.ts';
import { fromEveryShard, type Shard } from '../../../cli/shards/shard.ts';
import { parkNumber } from '../../../engine/site/calendar.ts';
import * as schema from '../../../worker/db/schema.ts';
import { suffixOf } from '../../../worker/db/shard-names.ts';
import { recount } from '../../../worker/upkeep/recount.ts';
import { DAY_MS, noonOf } from '../../worker/support.ts';
import { mockCloudflare } from '../cloudflare/mock.ts';

const { clubs, entries, factPages, memberships, operatorLog, players, reports, sessions, settings } = schema;
const DATES = ['2026-03-01', '2026-03-02'];
const NOW_MS = noonOf('2028-01-01');
const CLUB = 'CCCCCCCCCCCC';

const PATHS = {
  async local(onEnd) {
    const scratch = mkdtempSync(join(tmpdir(), 'bustle-either-'));
    const { shards, close } = await openDatabases(scratch, 2);
    onEnd(() => {
      close();
      rmSync(scratch, { recursive: true });
    });
    return shards;
  },
  async remote(onEnd) {
    const { account } = await mockCloudflare(onEnd);
    const shards = [
      await account.createDatabase('bustle-park'),
      await account.createDatabase('bustle-park-1'),
    ];
    for (const shard of shards) await migrate(shard);
    return shards;
  },
};

describe.each(Object.keys(PATHS))('%s shards', (path) => {
  let shards: readonly Shard[];
  let end: () => Promise<void>;
  let made = 0;
  beforeAll(async () => {
    shards = await PATHS[path]((work) => {
      end = work;
    });
  });
  afterAll(() => end());
  beforeEach(async () => {
    for (const { db } of shards)
      await db.batch(
        [
          players,
          clubs,
          reports,
          operatorLog,
          schema.clubsToVacate,
          schema.foldedMonths,
          schema.foldedDays,
          schema.pastScores,
        ].map((table) => db.delete(table)),
      );
  });

  const all = (table) => fromEveryShard(shards, (db) => db.select().from(table));
  const everything = async () => JSON.stringify(await Promise.all(Object.values(schema).map(all)));

  async function addPlayer(shard: number, name: string, dates: readonly string[] = []) {
    const id = String(++made).padStart(12, 'P') + suffixOf(shard);
    const { db } = shards[shard];
    const entry = { playerId: id, score: 50_000 + made, arrival: made, run: '{}', tries: 2, regular: 1 };
    await db.batch([
      db.insert(players).values({ id, name, recoveryHash: id, createdAtMs: 0 }),
      ...dates.map((date) => db.insert(entries).values({ ...entry, day: parkNumber(date) })),
    ]);
    return id;
  }

  async function addClub(name: string, ids: readonly string[]) {
    const seats = ids.map((playerId, at) => ({ playerId, number: at + 1 }));
    const club = {
      id: CLUB,
      version: 3,
      name,
      invite: 'SECRET',
      foundedOn: DATES[0],
      seats,
      lastSeatNumber: 9,
    };
    for (const { db } of shards) {
      await db.batch([
        db.insert(clubs).values({ id: CLUB, version: 3, club: JSON.stringify(club) }),
        db.run(
          sql`insert into memberships (player_id, club_id) select id, ${CLUB} from players where id in ${ids}`,
        ),
      ]);
    }
  }

  async function expectRightCounters() {
    for (const { db } of shards) for (const date of DATES) expect(await recount(runOn(db), date)).toBe(0);
  }

  test('text stays text, whatever it holds', async () => {
    const odd = ["x'); drop table players; --", 'BEGIN TRANSACTION', '? ?1 :a $a$ "`\\', '민아 🎡', 'a;\nb'];
    const { db } = shards[0];
    await db.insert(settings).values(odd.map((name) => ({ name, value: name })));
    const found = await db.select().from(settings).where(inArray(settings.name, odd));
    expect(found.map(({ value }) => value).sort()).toEqual(odd.toSorted());
    await expect(async () => db.insert(settings).values({ name: 'a\0b', value: '' })).rejects.toThrow('NUL');
  });

  test('a batch answers for each statement, and one that fails changes nothing', async () => {
    const { db } = shards[0];
    const write = db.insert(settings).values({ name: 'mark', value: 'a' });
    const read = db.select().from(settings).where(eq(settings.name, 'mark'));
    await expect(db.batch([write, db.run(sql`select * from nowhere`)])).rejects.toThrow(
      /no such table: nowhere/,
    );
    const [before, , after] = await db.batch([read, write, read]);
    expect([before, after]).toEqual([[], [{ name: 'mark', value: 'a' }]]);
  });

  test('a query too long for D1 is refused, never answered with no rows, and a load takes it', async () => {
    const { db } = shards[0];
    const value = 'x'.repeat(LONGEST_QUERY);
    await shards[0].load([statementOf(db.insert(settings).values({ name: 'long', value }))]);
    const read = (start: string) =>
      db.select().from(settings).where(sql`instr(${settings.value}, ${start}) = 1`);
    expect(await read(value.slice(200))).toEqual([{ name: 'long', value }]);
    await expect(db.batch([read(value)])).rejects.toThrow(/passes the limit/);
  });

  test('every action takes more players than fit in one query', async () => {
    const { db } = shards[1];
    const ids = Array.from({ length: 150 }, (_, at) => String(at).padStart(12, 'M') + suffixOf(1));
    await db.insert(players).values(ids.map((id) => ({ id, name: 'Bot', recoveryHash: id })));
    await db
      .insert(entries)
      .values(ids.map((playerId, at) => ({ playerId, day: parkNumber(DATES[0]), score: at, arrival: at })));
    const ranked = [];
    for (const [at, type] of ACTION_TYPES.entries()) {
      expect(await preview(shards, actionOf(type, DATES[0]), ids)).toHaveLength(150);
      await act(shards, actionOf(type, DATES[0]), ids, at);
      ranked.push((await listTop(shards, DATES[0], 200)).length);
    }
    expect(ranked).toEqual([0, 150, 0, 150, 150, 0]);
    expect((await readLog(shards, 10)).map(({ unnamed }) => unnamed)).toEqual(Array(6).fill(150));
  });

  test('bars and removals are undone exactly, in any order and however often', async () => {
    const ids = [await addPlayer(0, 'A', DATES), await addPlayer(1, 'B', DATES)];
    await addPlayer(1, 'Bystander', DATES);
    const before = await all(entries);
    const day = { date: DATES[0] };
    const onlyTheBar = { type: 'unbar', keepsRemovals: true };
    for (const [action, ranked] of [
      [{ type: 'remove', ...day }, 4],
      [{ type: 'bar' }, 2],
      [onlyTheBar, 4],
      [{ type: 'bar' }, 2],
      [{ type: 'reinstate', ...day }, 2],
      [onlyTheBar, 6],
      [{ type: 'remove', ...day }, 4],
      [{ type: 'bar' }, 2],
      [{ type: 'unbar' }, 6],
    ]) {
      for (const nowMs of [1, 2]) await act(shards, action, ids, nowMs);
      expect([action, (await all(entries)).length]).toEqual([action, ranked]);
    }
    expect(await all(entries)).toEqual(before);
    expect([await all(schema.removals), await all(schema.withheldEntries)]).toEqual([[], []]);
    await expectRightCounters();
  });

  test('a folded day loses an entry to a bar, and has it again after an unbar', async () => {
    const id = await addPlayer(0, 'A', DATES);
    const scores = async () => (await all(schema.pastScores)).map((row) => row.scores.length / 3);
    expect(await prune(shards[0].db, '2026-12-01', noonOf('2026-12-01'))).toBe(DATES.length);
    await act(shards, { type: 'bar' }, [id], 0);
    expect(await scores()).toEqual(DATES.map(() => 0));
    await act(shards, { type: 'unbar' }, [id], 0);
    expect(await scores()).toEqual(DATES.map(() => 1));
  });

  async function eraseAsTheCommandDoes(id: string, nowMs: number) {
    await act(shards, { type: 'erase' }, [id], nowMs);
    await keepJournal(shards, { async write() {} });
  }

  test('nothing of an erased player is left in any shard, and a club ends with its last member', async () => {
    const [otto, mina] = [await addPlayer(0, 'Otto'), await addPlayer(1, 'Mina', DATES)];
    await addClub("Otto's own", [mina, otto]);
    await shards[0].db
      .insert(reports)
      .values(['Mina', 'Otto'].map((name) => ({ name, count: 1, place: 'club', atMs: 0 })));
    expect(await listReports(shards)).toMatchObject([{ players: [{}] }, { players: [{}] }]);
    await (await proposeDismissal(shards, 'Otto')).carryOut(1);
    await (await proposeClubReset(shards, CLUB)).carryOut(2);
    await act(shards, { type: 'bar' }, [mina], 3);
    await act(shards, { type: 'reset-name' }, [otto], 4);

    await eraseAsTheCommandDoes(mina, 5);
    expect(await everything()).not.toMatch(new RegExp(`Mina|${mina}`));
    expect(await all(memberships)).toMatchObject([{ playerId: otto }]);
    expect(await findNames(shards, 'club')).toEqual({ players: [], clubs: [{ club: CLUB, name: 'Club' }] });

    await eraseAsTheCommandDoes(otto, 6);
    expect(await everything()).not.toMatch(new RegExp(`Otto|SECRET|${otto}`));
    expect((await readLog(shards, 10)).map(({ action }) => action).join()).toBe(
      'erase,erase,reset-name,bar,reset-club,dismiss',
    );
  });

  test.each(['joao', 'JOÃO', 'João'.normalize('NFD'), 'NUNEZ', 'ão ñ'])(
    'a search for %s finds a name with accents',
    async (text) => {
      const player = await addPlayer(1, 'João ÑÚÑEZ');
      await addPlayer(0, 'Joana');
      expect((await findNames(shards, text)).players).toMatchObject([{ player }]);
    },
  );

  test('an erasure leaves the seats of players whose shard is missing', async () => {
    const [gone, away] = [await addPlayer(0, 'Gone'), await addPlayer(1, 'Away')];
    await addClub('Family', [gone, away]);
    await act(shards.slice(0, 1), { type: 'erase' }, [gone], 0);
    expect(JSON.parse((await all(clubs))[0].club).seats).toMatchObject([{ playerId: away }]);
  });

  test('a sweep takes only accounts that hold nothing, and spares those who come back before it deletes', async () => {
    const names = ['Empty', 'Signs in', 'Syncs', 'Ranks', 'Has levels', 'In a club', 'Barred'];
    const [empty, signsIn, syncs, ranks, hasLevels, inClub, barred] = await Promise.all(
      names.map((name) => addPlayer(0, name)),
    );
    const removed = await addPlayer(1, 'Removed', [DATES[0]]);
    const { db } = shards[0];
    const page = (playerId: string) =>
      db.insert(factPages).values({ playerId, page: 'any', revision: 1, facts: '{}' });
    await page(hasLevels);
    await addClub('Family', [inClub]);
    await act(shards, { type: 'bar' }, [barred], 0);
    await act(shards, { type: 'remove', date: DATES[0] }, [removed], 0);

    const idleness = { idleDays: 400 };
    const listed = await findIdleAccounts(shards, idleness, NOW_MS);
    expect(listed.map(({ name }) => name).sort()).toEqual(names.slice(0, 4).sort());
    await db.batch([
      db.insert(sessions).values({ tokenHash: 'new', playerId: signsIn, expiresAtMs: NOW_MS + 400 * DAY_MS }),
      page(syncs),
      db.insert(entries).values({ playerId: ranks, day: 1, score: 1, arrival: 1 }),
    ]);
    expect(await sweep(shards, listed, idleness, NOW_MS)).toBe(1);
    expect((await all(players)).map(({ id }) => id)).not.toContain(empty);
    expect(await readLog(shards, 1)).toMatchObject([{ action: 'sweep', subjects: [], unnamed: 1 }]);
  });
});
