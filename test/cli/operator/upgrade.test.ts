import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabases } from '../../../cli/local/database.ts';
import { shardFileOf, shardFolderOf } from '../../../cli/local/shard-files.ts';
import { SqliteFile } from '../../../cli/local/sqlite-file.ts';
import { readLog, subjectLines } from '../../../cli/operator/log.ts';
import { CREATE_RECORD, pendingMigrations } from '../../../cli/shards/migrations.ts';
import { fromEveryShard } from '../../../cli/shards/shard.ts';
import { clubs } from '../../../worker/db/schema.ts';

const [OTTO, ERASED, SHARED, EMPTIED] = ['OOOOOOOOOOOO', 'EEEEEEEEEEEE01', 'SSSSSSSSSSSS', 'DDDDDDDDDDDD'];

function clubRow(id: string, name: string, ids: string[]) {
  const seats = ids.map((playerId, at) => ({ playerId, number: at + 1 }));
  return `insert into clubs values ('${id}', 2, '${JSON.stringify({ id, version: 2, name, invite: 'X', seats })}');`;
}
const logRow = (atMs: number, action: string, ...subjects: string[]) =>
  `insert into operator_log values (${atMs}, '${action}', '${JSON.stringify(subjects)}');`;

/** As the release with five migrations left two shards after its operator had erased Mina, who lived in the second. */
const BOTH = [clubRow(SHARED, 'Family', [ERASED, OTTO]), logRow(1, 'reset-club', `${SHARED} Rude name`)];
const ROWS = [
  [
    ...BOTH,
    "insert into settings values ('shards', '2');",
    `insert into players values ('${OTTO}', 'Otto', 'hash', 0, 0);`,
    `insert into memberships values ('${OTTO}', '${SHARED}', null);`,
    clubRow(EMPTIED, 'Mina alone', [ERASED]),
    logRow(2, 'reset-club', `${EMPTIED} Mina before`),
    logRow(3, 'bar', `${OTTO} Otto the First`),
    logRow(4, 'dismiss', 'Mina'),
  ],
  [...BOTH, logRow(3, 'bar', `${ERASED} Mina`), logRow(5, 'erase', ERASED)],
];

test("upgrading takes players who were erased earlier out of the log and the clubs, and keeps everyone else's", async () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'bustle-upgrade-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const released = (await pendingMigrations([])).slice(0, 5).flatMap(({ statements }) => statements);
  mkdirSync(shardFolderOf(dataDir), { recursive: true });
  for (const [number, rows] of ROWS.entries()) {
    const shard = new SqliteFile(shardFileOf(dataDir, number));
    await shard.db.run(CREATE_RECORD);
    await shard.load([...released, ...rows]);
    shard.close();
  }

  const { shards, close } = await openDatabases(dataDir);
  onTestFinished(close);
  const stored = await fromEveryShard(shards, (db) => db.select().from(clubs));
  expect(stored.map(({ club }) => JSON.parse(club))).toMatchObject([
    { id: SHARED, name: 'Family', seats: [{ playerId: OTTO }] },
    { id: EMPTIED, name: '', invite: '', seats: [] },
  ]);
  expect((await readLog(shards, 10)).map((logged) => `${logged.action}: ${subjectLines(logged)}`)).toEqual([
    'erase: 1 erased',
    'dismiss: a report',
    `bar: ${OTTO} Otto the First,1 erased`,
    'reset-club: 1 erased',
    `reset-club: ${SHARED} Rude name`,
  ]);
});
