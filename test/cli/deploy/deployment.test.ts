// The real wrangler, and our own calls, against a mock of Cloudflare's API.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { planAddress } from '../../../cli/deploy/address.ts';
import { deploy } from '../../../cli/deploy/deployment.ts';
import { examine } from '../../../cli/deploy/doctor.ts';
import { Account } from '../../../cli/remote/account.ts';
import * as second from '../../released/ed6768a.ts';
import * as first from '../../released/release.ts';
import { Visitor } from '../../worker/support.ts';
import { DEPLOYED, mockCloudflare } from '../cloudflare/mock.ts';

const OPTIONS = { say: () => {} };
const COMMAND = resolve('dist/cli/main.js');
const DOMAIN = 'park.example.com';

const changesIn = (cloud) => cloud.requests.filter((request) => !request.startsWith('GET'));
const namesIn = (cloud) => cloud.databases.map(({ name }) => name);
const failuresAt = async (url: string) => (await examine(url)).filter(({ failure }) => failure);

describe("one account's life", () => {
  let mock: Awaited<ReturnType<typeof mockCloudflare>>;
  let end: () => Promise<void>;
  const said: string[] = [];
  const run = (options = {}) =>
    deploy(mock.account, { ...OPTIONS, say: (line) => said.push(line), ...options });
  const frontPage = () => String(mock.cloud.worker.files['/home.html']);
  beforeAll(async () => {
    mock = await mockCloudflare((work) => {
      end = work;
    });
    mock.cloud.subdomain = undefined;
  });
  afterAll(() => end());

  test('with no subdomain, a domain that it lacks, or a no from its owner, nothing is created', async () => {
    await expect(run()).rejects.toThrow(/Nothing was created.*--subdomain NAME/);
    await expect(run({ subdomain: 'example', domain: DOMAIN })).rejects.toThrow(/is in no domain of this/);
    mock.cloud.zones.push({ id: 'zone', name: 'example.com', status: 'pending' });
    await expect(run({ subdomain: 'example', domain: DOMAIN })).rejects.toThrow(
      /does not serve example.com yet/,
    );
    await expect(
      run({ subdomain: 'example', confirm: () => Promise.reject(new Error('No')) }),
    ).rejects.toThrow('No');
    expect(said.splice(0).join(' ')).toMatch(`will be at ${DEPLOYED}, with its data in the region apac`);
    expect(changesIn(mock.cloud)).toEqual([]);
    await expect(run({ subdomain: 'taken' })).rejects.toThrow('taken.workers.dev is taken');
    expect([mock.cloud.databases, mock.cloud.namespaces]).toEqual([[], []]);
  });

  test('its first deployment is one upload, which passes every check', async () => {
    const { cloud, account, bindings, openSite } = mock;
    const settings = { contact: "https://example.com/o'clock", countOneIn: '10' };
    expect(await run({ subdomain: 'example', region: 'weur', ...settings })).toBe(DEPLOYED);
    expect(said.splice(0).join(' ')).toMatch(/hard to change.*was created.*was created/);
    expect(cloud.requests.filter((request) => request.endsWith('upload-session'))).toHaveLength(1);
    expect(cloud.databases).toMatchObject([{ name: 'bustle-park', running_in_region: 'WEUR' }]);
    expect(bindings('plain_text')).toMatchObject({ REGION: 'weur', HOME_ORIGIN: '' });
    expect(cloud.worker.schedules).toEqual([{ cron: '5 */3 * * *' }]);
    expect(frontPage()).toContain(`<meta property="og:image" content="${DEPLOYED}/cards/daily.png">`);
    expect(readdirSync(join(account.workDir, 'source-maps'))).toEqual(readdirSync('dist/client-maps'));
    expect(Object.keys(cloud.worker.files).join()).not.toContain('.map');
    expect(await failuresAt(await openSite())).toEqual([]);
  });

  test("the operator's commands reach it", async () => {
    const { env, folder } = mock;
    const operator = async (...args: string[]) =>
      (
        await promisify(execFile)(process.execPath, [COMMAND, 'operator', '--remote', ...args], {
          env,
          cwd: folder,
        })
      ).stdout;
    const [stats, counted] = await Promise.all([
      operator('stats', '--json'),
      operator(
        'd1',
        'execute',
        'bustle-park',
        '--command',
        'select count(*) as days from dailies',
        '--json',
        '--yes',
      ),
    ]);
    expect(JSON.parse(stats).shards).toMatchObject([{ usage: { accounts: 0 } }]);
    expect(JSON.parse(counted)[0].results[0].days).toBe(1);
    await operator('backup', 'backup');
    expect(readFileSync(join(folder, 'backup/shard-0.sql'), 'utf8')).toContain('CREATE VIEW');
  });

  test('its region stays, and a domain that is in use is left alone', async () => {
    const { cloud } = mock;
    await expect(run({ region: 'apac' })).rejects.toThrow('in the region weur, and cannot move');
    cloud.zones[0].status = 'active';
    cloud.domains.push({ hostname: 'shop.example.com', service: 'shop' });
    cloud.dnsRecords.push('example.com');
    await expect(run({ domain: 'shop.example.com' })).rejects.toThrow('belongs to the Worker shop');
    await expect(run({ domain: 'example.com' })).rejects.toThrow('already has a DNS record');
    expect(mock.bindings('plain_text').HOME_ORIGIN).toBe('');
  });

  test('it moves to a domain, which is remembered with the other settings, and the old address says so', async () => {
    const { cloud, account, bindings, openSite } = mock;
    const origin = `https://${DOMAIN}`;
    expect(await run({ domain: DOMAIN })).toBe(origin);
    expect(said.splice(0).join(' ')).toMatch(/will move to.*is there.*is there/);
    expect(cloud.domains.at(-1)).toMatchObject({ hostname: DOMAIN, zone_id: 'zone', service: 'bustle-park' });
    expect(bindings('plain_text')).toMatchObject({
      CONTACT: "https://example.com/o'clock",
      COUNT_ONE_IN: '10',
      REGION: 'weur',
    });
    expect(frontPage()).toContain(`<meta property="og:url" content="${origin}/">`);
    const { headers } = await new Visitor({ url: await openSite() }).get('/api/session');
    expect(headers.get('Moved-To')).toBe(origin);

    const live = await account.liveWorker();
    expect(await planAddress(account, live, {})).toEqual({ origin, isChosen: true });
    expect(await planAddress(account, live, { domain: '' })).toEqual({
      origin: DEPLOYED,
      isChosen: true,
      formerOrigin: origin,
    });
  });

  // The terminal is made by util-linux's `script`.
  test.runIf(process.platform === 'linux')(
    "a no to wrangler's own question, on a terminal, is a failure",
    async () => {
      const { cloud, env, folder } = mock;
      cloud.worker.last_deployed_from = 'api';
      const live = cloud.worker;
      const command = `"${process.execPath}" "${COMMAND}" deploy`;
      const terminal = spawn('script', ['--quiet', '--return', '--command', command, '/dev/null'], {
        env,
        cwd: folder,
      });
      let shown = '';
      terminal.stdout.on('data', (chunk) => {
        if (String(chunk).includes('like to continue?') && !shown.includes('like to continue?'))
          terminal.stdin.write('n');
        shown += chunk;
      });
      expect(await once(terminal, 'close')).toEqual([1, null]);
      expect(shown).toContain('error: This version was not deployed');
      expect([shown.includes('is open at'), cloud.worker === live]).toEqual([false, true]);
    },
  );
});

describe('shards', () => {
  test('more than leave room for a restore are refused, and none of them is kept', async () => {
    const { cloud, account } = await mockCloudflare();
    for (const shards of [16, 10])
      await expect(deploy(account, { ...OPTIONS, shards })).rejects.toThrow('Give --shards 9 at most');
    expect(cloud.databases).toEqual([]);
  });

  test('those of a run that failed half way can be given up, unless the Worker or a player uses them', async () => {
    const { cloud, account, sql } = await mockCloudflare();
    const growTo = (shards: number) => deploy(account, { ...OPTIONS, shards });
    cloud.fails = /kv/;
    await expect(growTo(2)).rejects.toThrow('10013');
    await account.createDatabase('bustle-park-2');
    expect(namesIn(cloud)).toEqual(['bustle-park', 'bustle-park-1', 'bustle-park-2']);

    cloud.worker = { bindings: [{ type: 'd1' }, { type: 'd1' }] };
    await expect(growTo(1)).rejects.toThrow('There are 2 shards');
    cloud.worker = undefined;
    await sql('bustle-park-1', "insert into players (id, name, recovery_hash) values ('A', 'Mina', 'hash')");
    await expect(growTo(1)).rejects.toThrow('There are 2 shards');
    await sql('bustle-park-1', 'delete from players');
    for (const _ of [1, 2]) await expect(growTo(1)).rejects.toThrow('10013');
    expect(namesIn(cloud)).toEqual(['bustle-park']);
  });
});

test.each([
  { commit: 'aff633b', dumps: ['database.sql'], classes: [], service: first.SERVICE },
  {
    commit: 'ed6768a',
    dumps: ['backup/shard-0.sql', 'backup/shard-1.sql'],
    classes: ['DayRanking', 'Registrar', 'RaceRoom', 'Counter'],
    tag: 'counts',
    service: second.SERVICE,
  },
])(
  'a deployment of $commit is upgraded with all its players',
  async ({ commit, dumps, classes, tag, service }) => {
    const { cloud, account, sql, bindings, openSite } = await mockCloudflare();
    for (const [shard, dump] of dumps.entries()) {
      const { listed } = await account.createDatabase(
        shard > 0 ? `bustle-park-${shard}` : 'bustle-park',
        'apac',
      );
      const text = readFileSync(join('test/released', commit, dump), 'utf8');
      await sql(listed.name, text.replaceAll('--> statement-breakpoint', ';'));
    }
    await account.createNamespace();
    const before = cloud.databases.map(({ uuid }) => uuid);
    cloud.worker = { bindings: before.map((id) => ({ type: 'd1', id })), classes, migration_tag: tag };

    const confirm = () => Promise.reject(new Error('An upgrade has nothing to ask'));
    expect(await deploy(account, { ...OPTIONS, confirm })).toBe(DEPLOYED);
    expect([Object.values(bindings('d1')), cloud.namespaces.length]).toEqual([before, 1]);
    const url = await openSite();
    expect(await failuresAt(url)).toEqual([]);
    for (const { recoveryCode, player } of service.players)
      expect((await new Visitor({ url }).send('POST', '/api/session', { recoveryCode })).json).toEqual({
        player,
      });
  },
);

test('it asks for a login and for one of several accounts, and takes up a renewed token', async () => {
  const { cloud, env, folder } = await mockCloudflare();
  const loggedIn = () => new Account(folder, { ...env, CLOUDFLARE_API_TOKEN: undefined });
  await expect(deploy(loggedIn(), OPTIONS)).rejects.toThrow(/wrangler login/);
  expect(cloud.requests).toEqual([]);

  function logIn(token: string) {
    cloud.token = token;
    mkdirSync(join(folder, '.wrangler/config'), { recursive: true });
    const login = `oauth_token = "${token}"\nexpiration_time = "2999-01-01T00:00:00Z"\nscopes = []\n`;
    writeFileSync(join(folder, '.wrangler/config/default.toml'), login);
  }
  cloud.accounts.push({ id: 'b'.repeat(32), name: 'Work' });
  await expect(new Account(folder, env).id()).rejects.toThrow(/CLOUDFLARE_ACCOUNT_ID.*Own.*b{32} {2}Work/s);
  cloud.accounts.pop();

  const account = loggedIn();
  logIn('first');
  await account.createDatabase('bustle-park');
  logIn('second');
  cloud.databases.unshift(
    ...Array.from({ length: 120 }, (_, at) => ({ name: `other-${at}`, uuid: `${at}` })),
  );
  expect((await account.listDatabases()).at(-1).name).toBe('bustle-park');
});
