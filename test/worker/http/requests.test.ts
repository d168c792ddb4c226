import { once } from 'node:events';
import { Agent, request } from 'node:http';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { API_VERSION } from '../../../engine/site/api-version.ts';
import { addressesFor } from '../../support/outside-text.ts';
import {
  expectCountersToEqualRecount,
  expectRefusal,
  signUp,
  solved,
  TODAY,
  timed,
  useServer,
  Visitor,
} from '../support.ts';

describe('any request', () => {
  const server = useServer();
  const SCORES = `/api/daily/${TODAY}/scores`;

  function expectAnswerOrClearRefusal({ status, json }) {
    expect(status).toBeLessThan(500);
    if (status >= 400)
      expect(json).toEqual({
        error: { code: expect.any(String), message: expect.stringMatching(/\w+ \w+/) },
      });
  }

  test('from a page of an earlier release is refused before it does anything, whatever its route', async () => {
    const mina = await signUp(server);
    const from = (version) => ({ 'Api-Version': String(version) });
    expectRefusal(await mina.submit(TODAY, solved(TODAY), from(API_VERSION - 1)), 409, 'too-old');
    expectRefusal(await mina.get('/api/gone', from(API_VERSION - 1)), 409, 'too-old');
    expect((await mina.standing(TODAY)).best).toBe(null);
    for (const version of [API_VERSION, API_VERSION + 1])
      expect((await mina.get('/api/me', from(version))).status).toBe(200);
  });

  test.each([
    ['POST', '/api/players', { name: 'Jun' }],
    ['PATCH', '/api/me', { name: 'Jun' }],
    ['POST', '/api/session', { recoveryCode: 'x' }],
    ['POST', '/api/session', { token: 'x' }],
    ['POST', SCORES, { ...solved(TODAY), board: undefined }],
    ['POST', '/api/me/sync', { since: 0, facts: {} }],
  ])('with a fuzzed body to %s %s gets an answer or a clear refusal', async (method, path, good) => {
    const player = await signUp(server);
    const value = fc.oneof(
      fc.jsonValue({ stringUnit: 'binary' }),
      fc.string({ unit: 'binary' }),
      fc.array(fc.double()),
    );
    const text = JSON.stringify(good);
    const bodies = fc.oneof(
      fc.json(),
      fc.uint8Array(),
      fc
        .tuple(fc.constantFrom(...Object.keys(good), '__proto__'), value)
        .map(([key, each]) => ({ ...good, [key]: each })),
      fc
        .tuple(fc.nat(text.length), fc.string({ maxLength: 2 }))
        .map(([at, added]) => text.slice(0, at) + added + text.slice(at + 1)),
    );
    await fc.assert(
      fc.asyncProperty(bodies, async (body) =>
        expectAnswerOrClearRefusal(await player.send(method, path, body)),
      ),
      { seed: 5, numRuns: 80 },
    );
  });

  test('with fuzzed moves is refused with its cause', async () => {
    const player = await signUp(server);
    const word = fc.oneof(
      fc.stringMatching(/^(crane:|paint:)?[a-z]([+-]\d{1,400})?$/),
      fc.string({ unit: 'binary', maxLength: 30 }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(word, { maxLength: 6 }), async (words) => {
        const answer = await player.send(
          'POST',
          SCORES,
          timed(words.join(' '), words.join('').trim() ? 9000 : 0),
        );
        expect([answer.status, answer.json.error.message]).toEqual([422, expect.stringMatching(/move \d/)]);
      }),
      { seed: 6, numRuns: 100 },
    );
    await expectCountersToEqualRecount(server);
  });

  test('with a fuzzed path or cookie never gives a 500', async () => {
    const piece = fc.oneof(
      fc.constantFrom('1', '3', TODAY, 'ranking', 'me', 'card.png', '%', '%ff', '%00', '%E0%A4', '-1'),
      fc.webSegment(),
    );
    const start = fc.constantFrom('/api/', '/api/daily/', '/c/', '/c/1/30/');
    const cookie = fc.stringMatching(/^[!-~]{0,40}$/);
    await fc.assert(
      fc.asyncProperty(
        start,
        fc.array(piece, { maxLength: 4 }),
        piece,
        cookie,
        async (prefix, pieces, lang, value) => {
          const answer = await new Visitor(server).get(`${prefix}${pieces.join('/')}?lang=${lang}`, {
            Cookie: `session=${value}`,
          });
          expect([200, 401, 404]).toContain(answer.status);
        },
      ),
      { seed: 7, numRuns: 200 },
    );
  });

  test("with a fuzzed end to a member's address never gives a 500", async () => {
    const player = await signUp(server);
    const { club } = (await player.send('POST', '/api/clubs', { name: 'Family' })).json;
    const odd = [
      '',
      '%',
      '%ff',
      '%00',
      '-1',
      '9'.repeat(16),
      '__proto__',
      'constructor',
      '0&since=1',
      'en&lang=ko',
    ];
    for (const [start, good] of addressesFor({ club }))
      for (const end of fc.sample(fc.oneof(fc.constantFrom(...odd), fc.webSegment()), {
        seed: start.length,
        numRuns: 6,
      }))
        for (const path of [start + end, start + good + end])
          expect((await player.get(path)).status, path).toBeLessThan(500);
  });

  test('nested thousands deep is refused', async () => {
    const body = `{"name":${'['.repeat(15_000)}${']'.repeat(15_000)}}`;
    expectRefusal(await new Visitor(server).send('POST', '/api/players', body), 400, 'malformed');
  });

  test('may be 32 KB and no more, whether or not it declares its length', async () => {
    const statuses = [];
    for (const length of [32_768, 32_769]) {
      const text = '{"name":"Jun"}'.padEnd(length);
      for (const body of [text, new Blob([text]).stream()]) {
        const response = await fetch(`${server.url}/api/players`, { method: 'POST', body, duplex: 'half' });
        statuses.push(response.status);
        await response.text();
      }
    }
    expect(statuses).toEqual([201, 201, 413, 413]);
  });

  test('refused before its body is read still gets its answer, and so does the next', async () => {
    const visitor = new Visitor(server, { Connection: 'keep-alive' });
    for (const size of [100, 30_000, 300_000, 30_000, 100]) {
      expect((await visitor.send('POST', SCORES, 'x'.repeat(size))).status).toBe(401);
      expect((await visitor.send('POST', '/api/players', 'x'.repeat(size))).status).toBe(
        size > 32_768 ? 413 : 400,
      );
    }
  });

  test.each([undefined, 'text/plain', 'application/x-www-form-urlencoded', 'application/json, text/plain'])(
    'is read as JSON when its Content-Type is %s',
    async (type) => {
      const send = (body: Uint8Array) =>
        new Visitor(server).send('POST', '/api/players', body, type ? { 'Content-Type': type } : {});
      const utf8 = (text: string) => new TextEncoder().encode(text);
      expect((await send(utf8('{"name":"지우"}'))).json.player.name).toBe('지우');
      expect((await send(utf8('\ufeff{"name":"Jun"}'))).status).toBe(201);
      for (const body of [utf8(''), utf8('{"name":'), Buffer.from('{"name":"Zo\xeb"}', 'latin1')]) {
        expectRefusal(await send(body), 400, 'malformed', /^The body is not JSON in UTF-8\.$/);
      }
    },
  );

  test('far too large and of undeclared length is refused on a connection that stays usable', async () => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    onTestFinished(() => agent.destroy());
    const answers = [];
    for (const size of [2_000_000, 100]) {
      const sending = request(`${server.url}/api/players`, { method: 'POST', agent });
      sending.write('x'.repeat(size));
      const [response] = await once(sending.end(), 'response');
      await once(response.resume(), 'end');
      answers.push([response.statusCode, sending.reusedSocket]);
    }
    expect(answers).toEqual([
      [413, false],
      [400, true],
    ]);
  });

  test('to an unknown route or with the wrong method says so', async () => {
    const visitor = new Visitor(server);
    expectRefusal(await visitor.get('/api/nothing'), 404, 'not-found');
    const answer = await visitor.send('PUT', '/api/me', {});
    expectRefusal(answer, 405, 'method-not-allowed');
    expect(answer.headers.get('Allow')).toBe('GET, HEAD, PATCH, DELETE');
    expectRefusal(await visitor.send('POST', '/c/1/30/2/1', {}), 405, 'method-not-allowed', /GET, HEAD/);
  });
});

describe('rate limits', () => {
  const server = useServer({ rateLimits: true });
  const from = (address: string) => new Visitor(server, { 'CF-Connecting-IP': address });

  /** How many requests pass before a 429. Local limiters reset on the minute, so a count that spans one is not exact. */
  async function allowance(send: (at: number) => Promise<{ status: number; headers: Headers }>) {
    const minute = () => Math.floor(Date.now() / 60_000);
    const started = minute();
    for (let at = 0; at < 500; at++) {
      const { status, headers } = await send(at);
      if (status === 429)
        return { passed: at, exact: minute() === started, retryAfter: headers.get('Retry-After') };
    }
    throw new Error('No request was limited');
  }

  async function expectAllowance(
    limit: number,
    prepare: (attempt: number) => Promise<Parameters<typeof allowance>[0]>,
  ) {
    for (let attempt = 1; ; attempt++) {
      const { exact, ...counted } = await allowance(await prepare(attempt));
      if (exact) return expect(counted).toEqual({ passed: limit, retryAfter: '60' });
    }
  }

  test('an address has 60 sign-ups a minute, and its neighbour its own', async () => {
    await expectAllowance(
      60,
      async (attempt) => () => from(`192.0.2.${attempt}`).send('POST', '/api/players', { name: 'Jun' }),
    );
    expect((await from('192.0.2.99').send('POST', '/api/players', { name: 'Jun' })).status).toBe(201);
  });

  test('an IPv6 network has 60 recovery attempts a minute', () =>
    expectAllowance(
      60,
      async (attempt) => (at) =>
        from(`2001:db8:${attempt}::${at}:1`).send('POST', '/api/session', { recoveryCode: 'x' }),
    ));

  test('a player has 120 writes a minute', () =>
    expectAllowance(120, async () => {
      const player = await signUp(server);
      return (at) => (at % 2 ? player.submit(TODAY, {}) : player.send('PATCH', '/api/me', {}));
    }));
});
