/**
 * What the costliest input within a limit costs, over a good input that plain text fills to the same size. Parsers are
 * timed in Node, and routes in workerd with their bindings' answers recorded.
 */

import {
  addressesFor,
  bodiesFor,
  fill,
  HEADERS,
  HOSTILE_UNITS,
  PARSERS,
  pathsIn,
  prose,
  withValue,
} from '../support/outside-text.ts';
import { noonOf, TODAY } from '../worker/support.ts';
import { Report } from './report.ts';
import { controlAt, startTaped } from './service/tape.ts';
import { timed } from './timed.ts';

const MOST_TIMES = 10;
/** Besides each limit itself, sizes just within those of a name, a code and a text field. */
const FILLS = [60, 300, 2000];
/** A quick look ranks all the inputs of one size, and this many of the slowest are then timed with care. */
const SUSPECTS = 4;
/** Long enough for workerd's clock, which counts whole milliseconds. */
const ROUND_MS = 6;
const size = (text: string) => Buffer.byteLength(text);

/** A good input with so many bytes more, in each hostile way that its shape allows. */
function* hostileInputs(good: string, bytes: number): Generator<[string, string]> {
  const value = good.startsWith('{') && JSON.parse(good);
  for (const unit of HOSTILE_UNITS) {
    const [label, text] = [JSON.stringify(unit), fill(unit, bytes - 4)];
    yield [`${label} before`, text + good];
    yield [`${label} after`, `${good + text}a`];
    if (!value) yield [`${label} inside`, `${good.slice(0, 3) + text}a`];
  }
  for (const path of value ? pathsIn(value) : []) {
    const own = path.reduce((parent, key) => parent[key], value);
    const put = (label: string, json: string) => [
      `${label} in ${path.join('.')}`,
      withValue(value, path, json),
    ];
    const fields = JSON.stringify(own).slice(1, -1);
    for (const unit of HOSTILE_UNITS) {
      const text = `"${fill(JSON.stringify(unit).slice(1, -1), bytes - 8)}a"`;
      if (typeof own === 'string') yield put(JSON.stringify(unit), text);
      else if (own?.constructor === Object)
        yield put(`a name of ${JSON.stringify(unit)}`, `{${text}:1,${fields}}`);
    }
    if (own?.constructor === Object) {
      const names = Array.from({ length: bytes / 8 }, (_, at) => `"${at.toString(36)}":0,`);
      yield put('many names', `{${names.join('')}${fields}}`);
    }
    if (Array.isArray(own))
      for (const entry of ['0', '{}', '""', '[[]]', JSON.stringify(own[0] ?? 1)])
        yield put(`many of ${entry.slice(0, 4)}`, `[${fill(`${entry},`, bytes - 4)}0]`);
  }
}

/** JSON takes the text as a note, and a link as the rest of its message. */
function plainInput(good: string, bytes: number): string {
  return good.startsWith('{')
    ? `{"comment":"${prose(bytes - 13)}",${good.slice(1)}`
    : `${good}.${prose(bytes - 1)}`;
}

/** `time(inputs, runs)` answers what one run of each input took, in milliseconds. */
async function judge(report: Report, name: string, good: string, limit: number, time) {
  let worst = { times: 0, label: '' };
  const room = limit - size(good);
  for (const bytes of [...FILLS.filter((each) => each < room), room]) {
    const plain = plainInput(good, bytes);
    const [warmMs] = await time([plain], 20);
    const hostile = [...hostileInputs(good, bytes)];
    const looksMs = await time(
      hostile.map(([, input]) => input),
      1,
    );
    const suspects = hostile
      .map(([label, input], at) => ({ label, input, ms: looksMs[at] }))
      .sort((a, b) => b.ms - a.ms)
      .slice(0, SUSPECTS);
    // The fastest round counts, since whatever else the machine does only adds time.
    const inputs = [plain, ...suspects.map(({ input }) => input)];
    const runs = Math.ceil(ROUND_MS / Math.max(warmMs, 0.05));
    const rounds = [await time(inputs, runs), await time(inputs, runs), await time(inputs, runs)];
    const [plainMs, ...hostileMs] = inputs.map((_, at) => Math.min(...rounds.map((round) => round[at])));
    for (const [at, { label }] of suspects.entries()) {
      const times = hostileMs[at] / plainMs;
      if (times > worst.times) worst = { times, label: `${bytes} B, ${label}` };
    }
  }
  report.atMost(`${name}: ${worst.label}`, worst.times, MOST_TIMES, '×');
}

const parserTimer = (parse) => (inputs: string[], runs: number) =>
  inputs.map((input) => timed(() => Array.from({ length: runs }, () => parse(input).ok)).ms / runs);

async function judgeRoutes(report: Report): Promise<void> {
  const server = await startTaped();
  const control = (name: string, body: object) => controlAt(noonOf(TODAY))(server, name, body);
  const post = (path: string, body: object, cookie?: string) =>
    control('record', { call: { path, cookie, body: JSON.stringify(body) } });
  try {
    const { cookie, text } = await post('/api/players', { name: 'Mina' });
    const { club } = JSON.parse((await post('/api/clubs', { name: 'Family' }, cookie)).text);
    const known = { club, recoveryCode: JSON.parse(text).recoveryCode };
    // Every input meets the answers that the good one got, which spares it no work.
    async function judgeRoute(name: string, good: string, limit: number, vary) {
      const callOf = (input: string) => ({ cookie, mayBeRefused: true, ...vary(input) });
      const { tape } = await control('record', { call: callOf(good) });
      await judge(report, name, good, limit, (inputs: string[], times: number) =>
        control('replayEach', { calls: inputs.map(callOf), tape, times }),
      );
    }
    const short = (path: string) => path.replace(TODAY, ':date').replace(club.id, ':id');
    for (const [method, path, good] of bodiesFor(known)) {
      // A club's rename reads back what it wrote, which no recording can answer. Its body is that of `PATCH /api/me`.
      if (path.includes(club.id)) continue;
      const limit = path === '/api/counts' ? 16 * 1024 : 32 * 1024;
      await judgeRoute(`${method} ${short(path)}`, JSON.stringify(good), limit, (body) => ({
        method,
        path,
        body,
      }));
    }
    // Cloudflare takes an address of 16 KB, and escaping makes a byte three.
    const escaped = (input: string) => encodeURI(input.toWellFormed()).replaceAll('%25', '%');
    for (const [start, good] of addressesFor(known))
      await judgeRoute(`GET ${short(start)}`, good, 5000, (end) => ({ path: start + escaped(end) }));
    const [, path, counts] = bodiesFor(known).at(-1);
    for (const name of HEADERS) {
      const route =
        name === 'Cookie'
          ? { path: '/api/session', cookie: undefined }
          : { path, body: JSON.stringify(counts) };
      const headersOf = (input: string) => ({ [name]: input.replace(/[^ -~]/gu, escaped) });
      await judgeRoute(name, cookie, 10_000, (input) => ({ ...route, headers: headersOf(input) }));
    }
  } finally {
    await server.close();
  }
}

export default async function run(parts: string[]): Promise<boolean> {
  const report = new Report();
  const isAsked = (part: string) => parts.length === 0 || parts.includes(part);
  if (isAsked('parsers'))
    for (const { name, good, bytes, parse } of PARSERS)
      await judge(report, name, good, bytes, parserTimer(parse));
  if (isAsked('routes')) await judgeRoutes(report);
  return report.met;
}
