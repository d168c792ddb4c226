import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { afterAll, describe, expect, test } from 'vitest';
import { dailyLevel } from '../../engine/park/daily.ts';
import { Account } from '../../scripts/cloud/account.ts';
import { deploy } from '../../scripts/cloud/deployment.ts';
import { storeDailies } from '../../scripts/cloud/store-dailies.ts';
import { runWrangler, type Wrangler } from '../../scripts/cloud/wrangler.ts';
import { useServer } from './support.ts';

const DEPLOYED = 'https://bustle-park.example.workers.dev';
const workDir = mkdtempSync(join(tmpdir(), 'bustle-deploy-'));
afterAll(() => rmSync(workDir, { recursive: true }));

/**
 * Stands in for Cloudflare. It plays the account itself, and hands the rest to the real wrangler with `--local` for
 * `--remote` and `--dry-run` on `deploy`, so that the arguments, the configuration and the SQL are really read.
 */
function standIn() {
  const cloud = { loggedIn: true, databases: [], namespaces: [], commands: [], deployed: '' };
  const env = { WRANGLER_LOG_PATH: join(workDir, 'logs') };
  const wrangler: Wrangler = async (args, options) => {
    const command = args.join(' ');
    cloud.commands.push(args.slice(0, args[0] === 'deploy' ? 1 : 2).join(' '));
    if (!cloud.loggedIn) throw new Error('Not logged in');
    if (command.startsWith('whoami')) return '{"loggedIn":true}';
    if (command.startsWith('d1 list'))
      return JSON.stringify([{ name: 'another', uuid: 'x' }, ...cloud.databases]);
    if (command.startsWith('kv namespace list')) return JSON.stringify(cloud.namespaces);
    if (command.startsWith('d1 create'))
      return `${cloud.databases.push({ name: args[2], uuid: 'database-id' })}`;
    if (command.startsWith('kv namespace create'))
      return `${cloud.namespaces.push({ title: args[3], id: 'namespace-id' })}`;
    if (args[0] === 'd1') {
      expect(args).toContain('--remote');
      return runWrangler(
        args.map((arg) => (arg === '--remote' ? '--local' : arg)),
        { env },
      );
    }
    expect(args[0]).toBe('deploy');
    cloud.deployed = await runWrangler([...args, '--dry-run'], { env });
    const report = [
      { type: 'wrangler-session' },
      { type: 'deploy', targets: [DEPLOYED, 'schedule: 5 3,15 * * *'] },
    ];
    writeFileSync(
      options.env.WRANGLER_OUTPUT_FILE_PATH,
      `${report.map((line) => JSON.stringify(line)).join('\n')}\n`,
    );
    return '';
  };
  return { cloud, account: new Account(wrangler, workDir) };
}

test('deploying provisions, migrates, stores the dailies and gives the URL; doing it again only deploys', async () => {
  const { cloud, account } = standIn();
  const said = [];
  const options = { drawnCards: false, today: '2026-01-10', say: (line: string) => said.push(line) };
  expect(await deploy(account, options)).toBe(DEPLOYED);
  expect(said.splice(0).join(' ')).toMatch(/was created.*was created.* 376 daily parks/);
  expect(cloud.commands.slice(-4)).toEqual(['d1 migrations', 'd1 execute', 'd1 execute', 'deploy']);
  expect(cloud.deployed).toContain('env.CARDS ("static")');
  expect(parse(readFileSync(join(workDir, 'wrangler.toml'), 'utf8'))).toMatchObject({
    d1_databases: [{ database_id: 'database-id' }],
    kv_namespaces: [{ id: 'namespace-id' }],
  });
  const freePlanKiB = 3 * 1024;
  expect(Number(/gzip: ([\d.]+) KiB/.exec(cloud.deployed)[1])).toBeLessThan(freePlanKiB);

  expect(await deploy(account, { ...options, drawnCards: true })).toBe(DEPLOYED);
  expect(said.join(' ')).toMatch(/is there.*is there.* 0 daily parks/);
  expect([cloud.databases.length, cloud.namespaces.length]).toEqual([1, 1]);
  expect(cloud.deployed).toContain('env.CARDS ("drawn")');
}, 300_000);

test('without a login it says what to do, and does nothing', async () => {
  const { cloud, account } = standIn();
  cloud.loggedIn = false;
  await expect(deploy(account, { drawnCards: false, today: '2026-01-10', say: () => {} })).rejects.toThrow(
    /wrangler login/,
  );
  expect(cloud.commands).toEqual(['whoami --json']);
});

describe('storing the dailies', () => {
  const server = useServer();

  /** wrangler splits a file into statements; given whole, it is past D1's limit for one. */
  async function sql(statements: string) {
    const lines = statements.split('\n');
    let rows = [];
    while (lines.length > 0) rows = (await server.sql(lines.splice(0, 25).join('\n'))).results;
    return rows;
  }

  test('fills gaps, and replaces only days more than two ahead', async () => {
    const dates = ['2026-01-02', '2026-01-10', '2026-01-12', '2026-01-13'];
    await server.sql(
      'insert into dailies select value, \'"older"\' from json_each(?)',
      JSON.stringify(dates),
    );
    await storeDailies(sql, '2026-01-10');

    const { results } = await server.sql('select * from dailies order by date');
    expect(results.filter(({ level }) => level === '"older"').map(({ date }) => date)).toEqual(
      dates.slice(0, 3),
    );
    expect([results.length, JSON.parse(results[0].level), results.at(-1).date]).toEqual([
      376,
      dailyLevel('2026-01-01'),
      '2027-01-11',
    ]);
  });
});
