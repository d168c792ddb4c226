import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { Agent, get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { checkDatabaseFiles, claimDataFolder } from '../../../cli/local/data-folder.ts';
import { freePort } from '../../support/free-port.ts';
import { signUp, Visitor } from '../../worker/support.ts';

const root = mkdtempSync(join(tmpdir(), 'bustle-serve-'));
afterAll(() => rmSync(root, { recursive: true }));
const newFolder = () => mkdtempSync(join(root, 'data-'));

/** Loaded into the command, to tell the test the id of each workerd that it starts. */
const REPORT_WORKERD = `data:text/javascript,${encodeURIComponent(`
  import { subscribe } from 'node:diagnostics_channel';
  subscribe('child_process', ({ process: child }) =>
    child.once('spawn', () => child.spawnfile.endsWith('workerd') && console.log('workerd', child.pid)));`)}`;

/** Starts the built command. `before` is for the shell that then becomes it. */
function start(dataDir: string, { port = 0, before = '', preload = '' } = {}) {
  const command = [
    '--import',
    REPORT_WORKERD + encodeURIComponent(preload),
    'dist/cli/main.js',
    'serve',
    '--port',
    `${port}`,
    '--data',
    dataDir,
  ];
  const child = spawn('/bin/sh', ['-c', `${before} exec "$0" "$@"`, process.execPath, ...command]);
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  const ended = once(child, 'close').then(([status]) => ({ status, stderr }));
  function stop(signal: NodeJS.Signals = 'SIGINT') {
    child.kill(signal);
    return ended;
  }
  onTestFinished(async () => void (await stop()));
  return { child, ended, stop };
}

async function serve(dataDir: string, options = {}) {
  const started = start(dataDir, options);
  let workerdPid = 0;
  for await (const line of createInterface(started.child.stdout)) {
    if (line.startsWith('workerd')) workerdPid = Number(line.split(' ')[1]);
    const [url] = /http:\S+/.exec(line) ?? [];
    if (url) return { ...started, url, workerdPid };
  }
  throw new Error((await started.ended).stderr);
}

const oneLine = (words: string) => ({
  status: 1,
  stderr: expect.stringMatching(new RegExp(`^error: ${words}.*\n$`)),
});

const statusOf = (url: string) =>
  new Visitor({ url }).get('/api/health').then(
    ({ status }) => status,
    () => 'closed',
  );

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

const databaseIn = (dataDir: string) =>
  filesIn(join(dataDir, 'd1')).find((path) => /[0-9a-f]{64}\.sqlite$/.test(path));

/** A stopped server's folder, with a player in D1 and today's park in KV. */
async function usedFolder() {
  const dataDir = newFolder();
  const server = await serve(dataDir);
  const { cookie } = await signUp(server);
  const daily = (await new Visitor(server).get('/api/daily/2026-01-01')).json;
  expect(await server.stop()).toEqual({ status: 130, stderr: expect.not.stringContaining('error') });
  return { dataDir, cookie, daily };
}

test('the first answer on its port is from a migrated database', async () => {
  const port = await freePort();
  const { child } = start(newFolder(), { port });
  let status: number | string = 'closed';
  while (status === 'closed' && child.exitCode === null) {
    status = await statusOf(`http://127.0.0.1:${port}`);
    await sleep(5);
  }
  expect(status).toBe(200);
});

test('killing it outright ends workerd, and frees the folder and the port', async () => {
  const dataDir = newFolder();
  const first = await serve(dataDir);
  const { cookie } = await signUp(first);
  await first.stop('SIGKILL');
  await expect.poll(() => statusOf(first.url), { timeout: 30_000 }).toBe('closed');

  const second = await serve(dataDir, { port: new URL(first.url).port });
  expect((await new Visitor(second, { Cookie: cookie }).get('/api/me')).json.player.name).toBe('Mina');
  await second.stop('SIGTERM');
  expect(readdirSync(join(dataDir, 'tmp'))).toEqual([]);
});

test('killing workerd ends it, with one line', async () => {
  const { workerdPid, ended } = await serve(newFolder());
  expect(workerdPid).toBeGreaterThan(0);
  process.kill(workerdPid, 'SIGKILL');
  expect(await ended).toEqual(oneLine('workerd, which runs the game, ended with SIGKILL'));
});

test('a busy workerd costs no connection, and those who come once it is far behind are told when to return', async () => {
  const { url, workerdPid } = await serve(newFolder());
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());
  const ask = () =>
    once(get(`${url}/api/session`, { agent }), 'response').then(
      async ([answer]) =>
        (await text(answer)) && `${answer.statusCode} ${answer.headers['retry-after'] ?? ''}`.trim(),
      ({ code }) => code,
    );
  const crowd = () => Promise.all(Array.from({ length: 24 }, ask));
  await crowd();

  // Stopped, it is as it is under a long stretch of work: it reads nothing, and its timers fall due.
  process.kill(workerdPid, 'SIGSTOP');
  const early = crowd();
  await sleep(5200);
  const late = await ask().finally(() => process.kill(workerdPid, 'SIGCONT'));
  expect([await early, late, await ask()]).toEqual([
    Array(24).fill('200'),
    expect.stringMatching(/^503 [2-6]$/),
    '200',
  ]);
});

test("it runs the cron at a deployment's times", async () => {
  // The command's clock stands just before noon's run in Korea, until it is told to go on.
  const preload = `
    let nowMs = Date.parse('2026-06-10T03:04:59.900Z');
    globalThis.Date = class extends Date {
      constructor(...given) { super(...(given.length > 0 ? given : [nowMs])); }
      static now() { return nowMs; }
    };
    process.on('SIGUSR2', () => (nowMs += 200));`;
  const { child, stop, url } = await serve(newFolder(), { preload });
  let logged = '';
  child.stderr.on('data', (chunk) => (logged += chunk));
  expect([await statusOf(url), logged]).toEqual([200, '']);
  child.kill('SIGUSR2');
  await expect
    .poll(() => logged.match(/(?<="board-prepared","date":")[\d-]+/g), { timeout: 30_000 })
    .toEqual(['2026-06-10', '2026-06-11', '2026-06-12']);
  expect((await stop()).stderr).not.toContain('cron-failed');
});

test('a second server on one folder gets one line, and the first goes on', async () => {
  const dataDir = newFolder();
  const first = await serve(dataDir);
  expect(await start(dataDir).ended).toEqual(oneLine(`Another server is using ${dataDir}`));
  expect([await statusOf(first.url), (await new Visitor(first).get('/')).status]).toEqual([200, 200]);
});

test('an emptied database file gets one line, and nothing beside it is touched', async () => {
  const { dataDir } = await usedFolder();
  truncateSync(databaseIn(dataDir));
  const contents = () => filesIn(join(dataDir, 'd1')).map((path) => [path, readFileSync(path, 'hex')]);
  const before = contents();
  expect(await start(dataDir).ended).toEqual(oneLine(`The database file in ${dataDir} is empty`));
  expect(contents()).toEqual(before);
});

test('damaged KV files are rebuilt, and what else is in the folder is kept', async () => {
  const { dataDir, cookie, daily } = await usedFolder();
  const damaged = [
    ...filesIn(join(dataDir, 'kv')),
    ...filesIn(join(dataDir, 'd1')).filter((path) => /metadata\./.test(path)),
  ];
  expect(damaged.length).toBeGreaterThan(1);
  for (const path of damaged) writeFileSync(path, 'not a database '.repeat(1000));
  writeFileSync(join(dataDir, 'tmp', 'notes.txt'), 'mine');

  const visitor = new Visitor(await serve(dataDir), { Cookie: cookie });
  expect((await visitor.get('/api/health')).json).toMatchObject({ status: 'ok', cache: true });
  expect((await visitor.get('/api/daily/2026-01-01')).json).toEqual(daily);
  expect((await visitor.get('/api/me')).status).toBe(200);
  expect(existsSync(join(dataDir, 'tmp', 'notes.txt'))).toBe(true);
});

test('a folder with no room gets one line', async () => {
  const dataDir = newFolder();
  const { ended } = start(dataDir, { before: 'ulimit -f 1;' });
  expect(await ended).toEqual(oneLine(`The data folder ${dataDir} is full`));
  expect(readdirSync(dataDir)).toEqual(['serve.lock']);
});

test('a folder or a database that cannot be written is named', async () => {
  const dataDir = newFolder();
  const database = join(dataDir, 'd1', `${'0'.repeat(64)}.sqlite`);
  mkdirSync(join(dataDir, 'd1'));
  writeFileSync(database, 'SQLite', { mode: 0o444 });
  chmodSync(root, 0o755);
  chmodSync(dataDir, 0o555);
  onTestFinished(() => chmodSync(dataDir, 0o755));

  // Nothing is read-only to root, so root stands aside for a moment, having first loaded what the claim needs.
  await import('fs-native-extensions');
  const user = process.geteuid();
  if (user === 0) process.seteuid(65_534);
  try {
    await expect(claimDataFolder(dataDir)).rejects.toThrow(`The data folder ${dataDir} is read-only`);
    expect(() => checkDatabaseFiles(dataDir)).toThrow(`The data folder ${dataDir} is read-only`);
  } finally {
    process.seteuid(user);
  }
});
