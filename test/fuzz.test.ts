// Seeded damage to a good input of every parser and route. Each must give a value or a coded refusal, and never throw.
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  addressesFor,
  bodiesFor,
  HEADERS,
  HOSTILE_UNITS,
  PARSERS,
  pathsIn,
  withValue,
} from './support/outside-text.ts';
import { expectRefusal, signUp, useServer, type Visitor } from './worker/support.ts';

const SEED = 2027;

const hostile = fc
  .tuple(fc.constantFrom(...HOSTILE_UNITS), fc.nat(700))
  .map(([unit, times]) => unit.repeat(times));
const anyText = fc.oneof(hostile, fc.string({ maxLength: 3 }), fc.string({ unit: 'binary', maxLength: 8 }));
const anyJson = fc.oneof(
  fc.json({ maxDepth: 2, stringUnit: 'binary' }),
  anyText.map((text) => JSON.stringify(text)),
  fc.constantFrom('-1', '0', '1e999', '9007199254740992', '{"__proto__":1}', '{"constructor":{"a":1}}'),
);

/** A good text with a piece cut out and another put in, or with one of its JSON's values replaced. */
function damaged(good: string) {
  const spliced = fc
    .tuple(fc.nat(good.length), fc.nat(4), anyText)
    .map(([at, cut, added]) => good.slice(0, at) + added + good.slice(at + cut));
  if (!good.startsWith('{')) return spliced;
  const value = JSON.parse(good);
  const replaced = fc.tuple(fc.constantFrom(...pathsIn(value)), anyJson);
  return fc.oneof(
    spliced,
    replaced.map(([path, json]) => withValue(value, path, json)),
  );
}

test.each(PARSERS)('$name is read, or refused with a code', ({ good, parse }) => {
  expect(parse(good)).toMatchObject({ ok: true });
  const results = fc.sample(damaged(good), { seed: SEED, numRuns: 300 }).map((text) => parse(text));
  const refusals = results.filter(({ ok }) => !ok).flatMap(({ error }) => error);
  expect(refusals.length).toBeGreaterThan(50);
  expect(refusals.filter((refusal) => !/^[a-z-]+$/.test(refusal.code ?? refusal))).toEqual([]);
});

describe('the Worker', () => {
  const server = useServer();
  let player: Visitor;
  let known: { club; recoveryCode: string };
  beforeAll(async () => {
    player = await signUp(server);
    const { club } = (await player.send('POST', '/api/clubs', { name: 'Family' })).json;
    known = { club, recoveryCode: player.recoveryCode };
  });

  async function expectAnswered(method: string, path: string, body?: string, headers = {}) {
    const { cookie } = player;
    const { status, json } = await player.send(method, path, body, headers);
    player.cookie = cookie;
    const asked = `${method} ${path.slice(0, 200)} ${body?.slice(0, 200)}`;
    expect(status, asked).toBeLessThan(500);
    if (status >= 400 && path.startsWith('/api/'))
      expect(json?.error, asked).toMatchObject({
        code: expect.any(String),
        message: expect.stringMatching(/^.{9,300}$/s),
      });
  }
  const samples = (arbitrary, numRuns: number) => fc.sample<string>(arbitrary, { seed: SEED, numRuns });
  const escaped = (text: string) => encodeURI(text.toWellFormed()).replaceAll('%25', '%').slice(0, 8000);

  test('answers a damaged body, or refuses it in a short sentence', async () => {
    for (const [method, path, good] of bodiesFor(known))
      for (const body of samples(damaged(JSON.stringify(good)), 25)) await expectAnswered(method, path, body);
  });

  test('answers a damaged address', async () => {
    for (const [start, good] of addressesFor(known))
      for (const end of samples(damaged(good), 12)) await expectAnswered('GET', start + escaped(end));
  });

  test('answers a damaged header', async () => {
    const counts = JSON.stringify(bodiesFor(known).at(-1)[2]);
    for (const name of HEADERS)
      for (const value of samples(damaged(player.cookie), 6)) {
        await expectAnswered('GET', '/api/session', undefined, { [name]: escaped(value) });
        await expectAnswered('POST', '/api/counts', counts, { [name]: escaped(value) });
      }
  });

  test.each([
    ['/api/clubs/join', 'invite'],
    ['/api/session', 'recoveryCode'],
    ['/api/me/recovery-code/check', 'recoveryCode'],
  ])('refuses a long text at %s for its length', async (path, field) => {
    const answer = await player.send('POST', path, { [field]: `${'ﷺ'.repeat(10_000)}a` });
    expectRefusal(answer, 400, 'malformed', /at most 2048 characters/);
  });

  test('refuses a long address of the API, and opens a link whatever trails it', async () => {
    expectRefusal(await player.get(`/api/invitations/${'ﷺ'.repeat(1600)}a`), 413, 'too-large', /address/);
    expect((await player.get(`/club/${known.club.invite}${'ﷺ'.repeat(1600)}`)).status).toBe(200);
  });

  test('reads a body by its byte-order mark', async () => {
    const text = '\uFEFF{"name":"민아"}';
    for (const body of [
      Buffer.from(text),
      Buffer.from(text, 'utf16le'),
      Buffer.from(text, 'utf16le').swap16(),
    ])
      expect((await player.send('PATCH', '/api/me', body)).json.player.name).toBe('민아');
  });
});
