import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { parseDomain, parseOrigin } from '../../../cli/commands/arguments.ts';
import { examine } from '../../../cli/deploy/doctor.ts';
import { signUp, solved, TODAY, useServer } from '../../worker/support.ts';

const server = useServer({ shards: 2, vars: { REGION: 'weur' } });
afterEach(() => server.setFaults());

const failuresAt = async (url: string, patienceMs = 0) =>
  Object.fromEntries(
    (await examine(url, patienceMs)).flatMap(({ check, failure }) => (failure ? [[check, failure]] : [])),
  );

async function serveInstead(answer) {
  const other = createServer(answer).listen(0, '127.0.0.1');
  onTestFinished(() => other.close().closeAllConnections());
  await once(other, 'listening');
  return `http://127.0.0.1:${other.address().port}`;
}

test('a sound game passes, and a shard or KV that is down is named', async () => {
  expect(await failuresAt(server.url)).toEqual({});
  await server.setFaults({ DB_1: { message: 'D1_ERROR: no such table: entries' } });
  expect(await failuresAt(server.url)).toEqual({ Health: 'These shards are damaged or do not answer: 1.' });
  await server.setFaults({ BOARDS: { message: 'KV GET failed' } });
  expect(await failuresAt(server.url)).toEqual({ Health: 'KV does not answer.' });
});

test.each([
  ['another site', (_, response) => response.end('<h1>Shop</h1>'), /not the|names no card|not a PNG/],
  [
    'the CPU limit',
    (_, response) => response.writeHead(503).end('error code: 1102'),
    /503.*limit of CPU time/,
  ],
  [
    'a redirect',
    (_, response) => response.writeHead(301, { Location: '/elsewhere' }).end(),
    /leads to \/elsewhere/,
  ],
  ['a dropped connection', (request) => request.socket.destroy(), /^There was no answer: .+\.$/],
])('%s fails every check, each in one line', async (_, answer, says) => {
  const failures = Object.values(await failuresAt(await serveInstead(answer)));
  expect(failures).toEqual(Array(6).fill(expect.stringMatching(says)));
  expect(failures.join()).not.toContain('\n');
});

test('a proxy that the game does not know of, and that passes no sockets, is told apart', async () => {
  let tries = 0;
  const url = await serveInstead(async (request, response) => {
    // As a new address, which is not there at the first try.
    if (++tries <= 6) return void response.writeHead(523).end();
    const body = request.method === 'POST' ? '{"grade":1}' : undefined;
    const answer = await fetch(server.url + request.url, { method: request.method, body });
    response.writeHead(answer.status).end(Buffer.from(await answer.arrayBuffer()));
  });
  expect(await failuresAt(url, 20_000)).toEqual({
    "A challenge's preview": expect.stringContaining('--public-url'),
    "A race's socket": expect.stringContaining('must pass WebSockets'),
  });
});

test('an address is taken as people type it', () => {
  const typed = [' Park.Example.com ', 'https://park.example.com/', 'HTTPS://park.example.com:443'];
  expect(typed.map(parseOrigin)).toEqual(Array(3).fill('https://park.example.com'));
  expect([...typed, '놀이.한국', ''].map(parseDomain)).toEqual([
    ...Array(3).fill('park.example.com'),
    new URL('https://놀이.한국').host,
    '',
  ]);
  expect(parseOrigin('127.0.0.1:8787')).toBe('http://127.0.0.1:8787');
  for (const text of ['example.com/park', 'ftp://example.com', 'a b', 'park', '127.0.0.1', 'a.b.workers.dev'])
    expect(() => parseDomain(text), text).toThrow();
});

test("the objects that talk to a database are asked to start in the databases' region", async () => {
  const calls = await server.meter(async () => {
    const player = await signUp(server);
    await player.send('POST', '/api/players', { name: 'Otto', key: 'a'.repeat(32) });
    await player.submit(TODAY, solved(TODAY));
    await player.get(`/api/daily/${TODAY}/ranking`);
  });
  const toObjects = calls.filter(({ binding }) => ['REGISTRAR', 'DAY_RANKINGS'].includes(binding));
  expect(new Set(toObjects.map(({ binding, locationHint }) => `${binding} ${locationHint}`))).toEqual(
    new Set(['REGISTRAR weur', 'DAY_RANKINGS weur']),
  );
});
