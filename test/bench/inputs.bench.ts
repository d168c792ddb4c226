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

const MOST_TIMES = 10;
/** Besides each limit itself, sizes just within those of a name, a code and a text field. */
const FILLS = [60, 300, 2000];
/** A quick look ranks all the inputs of one size, and this many of the slowest are then timed with care. */
const SUSPECTS = 5;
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

/** `timer(input)` gives a function that runs the input for about so many milliseconds, and answers what one run took. */
async function judge(report: Report, name: string, good: string, limit: number, timer) {
  let worst = { times: 0, label: '' };
  const room = limit - size(good);
  for (const bytes of [...FILLS.filter((each) => each < room), room]) {
    const plain = await timer(plainInput(good, bytes));
    await plain(20);
    const looks = [];
    for (const [label, input] of hostileInputs(good, bytes)) {
      const time = await timer(input);
      looks.push({ label, time, ms: await time(0) });
    }
    for (const { label, time } of looks.sort((a, b) => b.ms - a.ms).slice(0, SUSPECTS)) {
      const [hostileMs, plainMs] = [[], []];
      for (let round = 0; round < 3; round++) {
        hostileMs.push(await time(10));
        plainMs.push(await plain(10));
      }
      const times = Math.min(...hostileMs) / Math.min(...plainMs);
      if (process.env.ALL && times > 8)
        console.log('     ', name, bytes, label, times.toFixed(1), Math.min(...plainMs).toFixed(3));
      if (times > worst.times) worst = { times, label: `${bytes} B, ${label}` };
    }
  }
  report.atMost(`${name}: ${worst.label}`, worst.times, MOST_TIMES, '×');
}

const parserTimer = (parse) => (input: string) => (forMs: number) => {
  const startedAtMs = performance.now();
  let runs = 0;
  do parse(input);
  while (++runs < 2 || performance.now() - startedAtMs < forMs);
  return (performance.now() - startedAtMs) / runs;
};

async function judgeRoutes(report: Report): Promise<void> {
  const server = await startTaped();
  const control = (name: string, body: object) => controlAt(noonOf(TODAY))(server, name, body);
  const post = (path: string, body: object, cookie?: string) =>
    control('record', { call: { path, cookie, body: JSON.stringify(body) } });
  try {
    const { cookie, text } = await post('/api/players', { name: 'Mina' });
    const { club } = JSON.parse((await post('/api/clubs', { name: 'Family' }, cookie)).text);
    const known = { club, recoveryCode: JSON.parse(text).recoveryCode };
    const timer = (callOf) => async (input: string) => {
      const call = { cookie, mayBeRefused: true, ...callOf(input) };
      const { tape } = await control('record', { call });
      // workerd's clock counts whole milliseconds.
      return (forMs: number) => control('replay', { call, tape, times: 4 + 4 * forMs });
    };
    const short = (path: string) => path.replace(TODAY, ':date').replace(club.id, ':id');
    for (const [method, path, good] of bodiesFor(known)) {
      const limit = path === '/api/counts' ? 16 * 1024 : 32 * 1024;
      await judge(
        report,
        `${method} ${short(path)}`,
        JSON.stringify(good),
        limit,
        timer((body) => ({ method, path, body })),
      );
    }
    // Cloudflare takes an address of 16 KB, and escaping makes a byte three.
    const escaped = (input: string) => encodeURI(input.toWellFormed()).replaceAll('%25', '%');
    for (const [start, good] of addressesFor(known))
      await judge(
        report,
        `GET ${short(start)}`,
        good,
        5000,
        timer((end) => ({ path: start + escaped(end) })),
      );
    const [, path, counts] = bodiesFor(known).at(-1);
    for (const name of HEADERS) {
      const route =
        name === 'Cookie'
          ? { path: '/api/session', cookie: undefined }
          : { path, body: JSON.stringify(counts) };
      const headersOf = (input: string) => ({ [name]: input.replace(/[^ -~]/gu, escaped) });
      await judge(
        report,
        name,
        cookie,
        10_000,
        timer((input) => ({ ...route, headers: headersOf(input) })),
      );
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
