import { afterAll, beforeAll, expect } from 'vitest';
import { dailyLevel } from '../../engine/park/daily.ts';
import { splitMoves } from '../../engine/park/moves.ts';
import { closesAtMs } from '../../engine/site/calendar.ts';
import { FRESH_CONNECTION, type ServerOptions, startServer, type TestServer } from '../support/server.ts';

const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
export const TODAY = '2026-03-10';

export const noonOf = (date: string) => closesAtMs(date) - 12 * HOUR_MS;

/** One server for a test file, with its clock stopped at noon in Korea. The object is filled before the first test. */
export function useServer(options: ServerOptions = {}) {
  const server = {} as TestServer;
  beforeAll(async () => {
    Object.assign(server, await startServer({ now: noonOf(TODAY), frozen: true, ...options }));
  });
  afterAll(() => server.close());
  return server;
}

/** A browser, as far as the API can tell: it keeps its cookie. */
export class Visitor {
  cookie = '';
  id = '';
  recoveryCode = '';

  constructor(
    readonly server: Pick<TestServer, 'url'>,
    readonly headers: Record<string, string> = {},
  ) {}

  /** Text and bytes are sent as they are, anything else as JSON. */
  async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const response = await fetch(this.server.url + path, {
      method,
      redirect: 'manual',
      headers: {
        ...FRESH_CONNECTION,
        ...(this.cookie && { Cookie: this.cookie }),
        ...this.headers,
        ...headers,
      },
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    this.cookie = response.headers.get('Set-Cookie')?.split(';')[0] ?? this.cookie;
    const text = await response.text();
    const json =
      text && response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, json };
  }

  get = (path: string, headers?: Record<string, string>) => this.send('GET', path, undefined, headers);
  submit = (date: string, run: unknown, headers?: Record<string, string>) =>
    this.send('POST', `/api/daily/${date}/scores`, run, headers);
  standing = async (date: string) => (await this.get(`/api/daily/${date}/ranking/me`)).json;
}

export async function signUp(server: Pick<TestServer, 'url'>, name = 'Mina') {
  const visitor = new Visitor(server);
  const { status, json } = await visitor.send('POST', '/api/players', { name });
  expect(status).toBe(201);
  return Object.assign(visitor, { id: json.player.id, recoveryCode: json.recoveryCode });
}

/** A run of these moves, evenly paced to end at `ms`. */
export function timed(moves: string, ms = 60_000) {
  const { length } = splitMoves(moves);
  return { moves, times: Array.from({ length }, (_, index) => Math.round((ms * (index + 1)) / length)) };
}

/** A three-star run of a day's park. */
export const solved = (date: string, ms?: number) => timed(dailyLevel(date).solution, ms);

export function expectRefusal(
  answer: { status: number; json: unknown },
  status: number,
  code: string,
  says = /\w/,
) {
  expect({ status: answer.status, json: answer.json }).toEqual({
    status,
    json: { error: { code, message: expect.stringMatching(says) } },
  });
}

export async function count(server: Pick<TestServer, 'sql'>, table: string) {
  return (await server.sql(`select count(*) as count from ${table}`)).results[0].count;
}

export async function expectCountersToEqualRecount(server: Pick<TestServer, 'sql'>) {
  // A bucket's children are compared as if they were a level of their own.
  const levels = "(select value as shift from json_each('[0, 7, 13, 14, 18, 21]'))";
  const kept = await server.sql(`
    with wide as (select *, case shift when 21 then 14 when 18 then 7 else 0 end as child from counters)
    select day, shift, bucket, sum(count) as count from (
      select day, shift, bucket, count from counters
      union all select day, child, (bucket << (shift - child)) + key, value from wide, json_each(scores)
      union all select day, shift, abs(value) >> shift, sign(value) from ${levels}, uncounted, json_each(scores))
    group by 1, 2, 3 having sum(count) != 0 order by 1, 2, 3`);
  const recounted = await server.sql(`
    select day, shift, score >> shift as bucket, count(*) as count
    from entries, ${levels} group by 1, 2, 3 order by 1, 2, 3`);
  expect(kept.results).toEqual(recounted.results);
}
