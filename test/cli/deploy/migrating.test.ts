import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql as raw } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { deploy } from '../../../cli/deploy/deployment.ts';
import { CREATE_RECORD, pendingMigrations } from '../../../cli/shards/migrations.ts';
import { statementOf } from '../../../cli/shards/orm.ts';
import { useServer } from '../../worker/support.ts';
import { mockCloudflare } from '../cloudflare/mock.ts';

const OPTIONS = { say: () => {} };
const MIGRATIONS = readdirSync('migrations').filter((name) => name.endsWith('.sql'));
const FIRST_MIGRATION = readFileSync('migrations/0000_init.sql', 'utf8');

describe('migrating', () => {
  const reference = useServer();
  const SCHEMA = `select name, sql from sqlite_master
    where tbl_name not in ('d1_migrations', 'sqlite_sequence') and name not glob '_cf_*' order by name`;

  /** An account whose database an earlier deployment left in some state. */
  async function accountAfter(sql: string) {
    const { cloud, account, sql: run } = await mockCloudflare();
    const database = await account.createDatabase('bustle-park');
    await account.configure({ databases: [database.listed], namespace: 'namespace-id' });
    await run('bustle-park', `${statementOf(CREATE_RECORD)}\n${sql}`);
    return { cloud, account, database };
  }

  /** Deploys as far as the line that follows the migrations. */
  async function migrate({ account, database }) {
    const say = (line: string) => {
      if (line.startsWith('Migrations')) throw new Error('Far enough');
    };
    await expect(deploy(account, { ...OPTIONS, say })).rejects.toThrow('Far enough');
    expect(await database.db.values(raw.raw(SCHEMA))).toEqual(
      (await reference.sql(SCHEMA)).results.map(Object.values),
    );
    expect(await database.db.values(raw`select name from d1_migrations`)).toEqual(
      MIGRATIONS.map((name) => [name]),
    );
  }

  test("the mock refuses wrangler's own way, as a deployed D1 can, and a lost answer applies nothing twice", async () => {
    const { cloud, account, database } = await accountAfter('');
    const apply = account.configured(['d1', 'migrations', 'apply', 'bustle-park', '--remote']);
    await expect(apply).rejects.toThrow('"wrangler d1 migrations" failed');
    cloud.losesAnswer = true;
    await expect(deploy(account, OPTIONS)).rejects.toThrow('The answer was lost');
    await migrate({ account, database });
  }, 300_000);

  const PLAYER = "insert into players values ('A', 'Mina', 'hash', 0);";
  test.each([
    [
      'that stopped at the first trigger',
      FIRST_MIGRATION.slice(0, FIRST_MIGRATION.indexOf('CREATE TRIGGER')),
    ],
    ['that was migrated by hand, with no record', FIRST_MIGRATION],
    [
      'that wrangler migrated',
      `${FIRST_MIGRATION}\ninsert into d1_migrations (name) values ('0000_init.sql');`,
    ],
  ])(
    'a database %s carries on',
    async (_, sql) => {
      const { account, database } = await accountAfter(`${sql}\n${PLAYER}`);
      await migrate({ account, database });
      expect(await database.db.values(raw`select name from players`)).toEqual([['Mina']]);
    },
    300_000,
  );

  test('git checks SQL out with LF, and a copy that has CRLF is read the same', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'bustle-migrations-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const name of MIGRATIONS)
      writeFileSync(
        join(folder, name),
        readFileSync(join('migrations', name), 'utf8').replaceAll('\n', '\r\n'),
      );
    expect(await pendingMigrations([], folder)).toEqual(await pendingMigrations([]));

    writeFileSync(join(folder, '.gitattributes'), readFileSync('.gitattributes'));
    const git = (...args: string[]) =>
      execFileSync('git', args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
    git('init');
    expect(git('check-attr', 'eol', 'migrations/0000_init.sql')).toMatch(/eol: lf$/m);
  });
});
