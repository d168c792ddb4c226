import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { signUp, timed, Visitor } from '../worker/support.ts';

const run = promisify(execFile);
const root = mkdtempSync(join(tmpdir(), 'bustle-package-'));
const [project, systemTemp] = [join(root, 'project'), join(root, 'temp')];
const bin = join(project, 'node_modules', '.bin', 'bustle-park');
const stoppers: (() => Promise<unknown>)[] = [];

/** In a time zone far from Korea's, and with a temporary folder of its own to show that it stays empty. */
async function serve(...args: string[]) {
  const child = spawn(bin, ['serve', '--port', '0', ...args], {
    cwd: project,
    env: { ...process.env, TMPDIR: systemTemp, TZ: 'America/Los_Angeles' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = (signal = 'SIGINT') => {
    child.kill(signal);
    return exited;
  };
  stoppers.push(stop);
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  return { url: /http:\/\/127\.0\.0\.1:\d+/.exec(line)[0], stop };
}

const expectGone = (url: string) =>
  expect
    .poll(
      () =>
        fetch(url).then(
          () => 'answers',
          () => 'gone',
        ),
      { timeout: 30_000 },
    )
    .toBe('gone');

function changedSince(directory: string, sinceMs: number) {
  return readdirSync(directory, { recursive: true, encoding: 'utf8' }).filter(
    (path) => statSync(join(directory, path)).mtimeMs > sinceMs,
  );
}

beforeAll(async () => {
  for (const directory of [project, systemTemp]) mkdirSync(directory);
  await run('npm', ['pack', '--pack-destination', root]);
  const tarball = readdirSync(root).find((name) => name.endsWith('.tgz'));
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', join(root, tarball)], {
    cwd: project,
  });
}, 400_000);

afterAll(async () => {
  await Promise.all(stoppers.map((stop) => stop()));
  rmSync(root, { recursive: true });
});

test('the installed package serves the game, keeps its data, and writes nowhere else', async () => {
  const startedAtMs = Date.now();
  const first = await serve();
  const visitor = new Visitor(first);
  const [script] = /\/assets\/[\w-]+\.js/.exec((await visitor.get('/')).text);
  expect((await visitor.get(script)).headers.get('Content-Type')).toContain('javascript');
  const card = await visitor.get('/c/1/30/2/1/card.png');
  expect([card.headers.get('Content-Type'), card.headers.get('Cache-Control')]).toEqual([
    'image/png',
    'public, max-age=86400',
  ]);
  expect(card.text).not.toBe((await visitor.get('/c/2/30/2/1/card.png')).text);

  const { date, closesAt } = (await visitor.get('/api/daily')).json;
  expect(closesAt).toBe(`${date}T15:00:00.000Z`);
  const { solution } = JSON.parse((await run(bin, ['daily', date, '--json'])).stdout);
  const player = await signUp(first);
  expect((await player.submit(date, timed(solution))).json).toMatchObject({ best: { stars: 3 }, rank: 1 });

  expect(readdirSync(systemTemp)).toEqual([]);
  expect(changedSince(project, startedAtMs).filter((path) => !path.startsWith('.bustle-park'))).toEqual([]);
  await first.stop();
  await expectGone(first.url);

  const second = await serve('--data', join(project, '.bustle-park'));
  expect(await new Visitor(second, { Cookie: player.cookie }).standing(date)).toMatchObject({
    rank: 1,
    total: 1,
  });
});

test('the packed game installs itself for offline play', () => {
  const assets = join(project, 'node_modules/bustle-park/dist/client/assets');
  const texts = readdirSync(assets).map((name) => readFileSync(join(assets, name), 'utf8'));
  expect(texts.some((text) => text.includes('appinstalled'))).toBe(true);
});

test('its operator moderates, shows figures, backs up and restores, with no clone and no wrangler', async () => {
  const operator = async (data: string, ...args: string[]) =>
    (await run(bin, ['operator', '--data', data, ...args], { cwd: project })).stdout;
  const served = await serve('--data', 'owned');
  const player = await signUp(served, 'Mina');
  await operator('owned', 'bar', player.id, '--yes');
  expect(JSON.parse(await operator('owned', 'stats', '--json')).shards).toMatchObject([
    { usage: { accounts: 1 } },
  ]);
  await operator('owned', 'backup', 'backup');
  await operator('restored', 'restore', 'backup');
  expect(await operator('restored', 'find', 'mina')).toMatch(new RegExp(`${player.id}.*Mina.*true`));

  const child = spawn(bin, ['operator', '--data', 'owned', 'console'], { cwd: project });
  const exited = once(child, 'exit');
  stoppers.push(() => child.kill() && exited);
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  const [url] = /http:\S+/.exec(line);
  expect(await (await fetch(`${url}log`)).text()).toContain(player.id);
  expect(await (await fetch(`${url}console.css`)).text()).toContain('header');
});

test('remote work says how to get wrangler, and with it a deployment is checked without writing into the package', async () => {
  // The test runner's own NODE_PATH, if it has one, must not lend the project a wrangler.
  const options = {
    cwd: project,
    env: { ...process.env, NODE_PATH: '', WRANGLER_LOG_PATH: join(root, 'logs') },
  };
  await expect(run(process.execPath, ['-e', "require.resolve('wrangler')"], options)).rejects.toThrow();
  for (const args of [
    ['deploy', '--dry-run'],
    ['operator', '--remote', 'log'],
  ]) {
    await expect(run(bin, args, options)).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^error: .*"npm install wrangler@[\d.]+"\.\n$/),
    });
  }
  const startedAtMs = Date.now();
  symlinkSync(resolve('node_modules/wrangler'), join(project, 'node_modules/wrangler'), 'junction');
  expect((await run(bin, ['deploy', '--dry-run', '--shards', '2'], options)).stdout).toContain('env.DB_1');
  expect(changedSince(join(project, 'node_modules/bustle-park'), startedAtMs)).toEqual([]);
});

test('a port that is taken or malformed, or a data folder that is a file, gets one clear line', async () => {
  const { port } = new URL((await serve('--data', 'one')).url);
  const refusal = (...args: string[]) =>
    run(bin, ['serve', ...args], { cwd: project }).catch((error) => error);
  expect(await refusal('--port', port, '--data', 'two')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(`^error: Port ${port} is already in use`),
  });
  expect(await refusal('--port', '70000')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('0 to 65535'),
  });
  expect(await refusal('--port', '0', '--data', 'package.json')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: .*package\.json/),
  });
});

test('a hang-up stops workerd too, and a damaged database is named and left alone', async () => {
  const { url, stop } = await serve('--data', 'damaged');
  await stop('SIGHUP');
  await expectGone(url);

  const folder = join(project, 'damaged', 'd1', 'miniflare-D1DatabaseObject');
  const files = readdirSync(folder)
    .filter((name) => /^[0-9a-f]{64}\./.test(name))
    .map((name) => join(folder, name));
  for (const file of files) rmSync(file);
  const database = files.find((file) => file.endsWith('.sqlite'));
  writeFileSync(database, 'not a database '.repeat(1000));
  await expect(
    run(bin, ['serve', '--port', '0', '--data', 'damaged'], { cwd: project }),
  ).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: The database is damaged.* It is in .*damaged, /),
  });
  expect(readFileSync(database, 'utf8')).toBe('not a database '.repeat(1000));
});
