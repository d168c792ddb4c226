// How Node runs SQL on a database in workerd: one request to a small Worker for each batch.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Miniflare } from 'miniflare';
import { present } from '../../engine/core/result.ts';
import { bindingOf } from '../../worker/db/shard-names.ts';
import { SetupError } from '../errors.ts';
import { createOrm } from '../shards/orm.ts';
import type { Shard } from '../shards/shard.ts';

/**
 * Miniflare without its proxies of bindings, such as `getD1Database`. In the versions that run on Node 20, a busy
 * machine can wake a proxy's blocking call before its answer, and every call after that fails.
 */
export type Runtime = Pick<Miniflare, 'ready' | 'dispatchFetch' | 'setOptions' | 'dispose'>;

interface QueryResult {
  readonly results: object[];
  readonly meta: { readonly size_after: number };
}

/** Any program or web page on this machine can reach workerd's port, so a request must show this. */
const KEY = randomUUID();

export const QUERY_WORKER = `export default {
  async fetch(request, env) {
    if (request.headers.get('Authorization') !== '${KEY}') return new Response('Forbidden', { status: 403 });
    const { binding, queries } = await request.json();
    const db = env[binding];
    try {
      return Response.json(await db.batch(queries.map((query) => db.prepare(query))));
    } catch (error) {
      return new Response(error.message, { status: 400 });
    }
  },
};`;

/** D1 takes 100 KB of SQL at a time, and a character may take three bytes. */
const CHARACTERS_A_QUERY = 30_000;

const ATTEMPTS = 40;
const LONGEST_WAIT_MS = 100;
/** When the lock is met while the file is being opened, workerd says only "internal error". */
const MAYBE_LOCKED = /SQLITE_BUSY|internal error/;

/** `runtime` must be running `QUERY_WORKER`. */
export function localShard(runtime: Runtime, shard: number): Shard {
  /** A server and an operator's command share one SQLite file, which refuses a write while the other makes one. */
  async function ask(queries: readonly string[]): Promise<QueryResult[]> {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const response = await runtime.dispatchFetch('http://localhost', {
        method: 'POST',
        headers: { Authorization: KEY },
        body: JSON.stringify({ binding: bindingOf(shard), queries }),
      });
      if (response.ok) return (await response.json()) as QueryResult[];
      const refusal = await response.text();
      if (!MAYBE_LOCKED.test(refusal)) throw new SetupError(`The database answered "${refusal}".`);
      await sleep(Math.random() * LONGEST_WAIT_MS);
    }
    throw new SetupError('The database is damaged, or another process keeps it locked.');
  }

  return {
    db: createOrm(async (statements) => (await ask(statements)).map(({ results }) => results)),
    async load(statements) {
      await ask(joinStatements(statements));
    },
    metrics: async () => ({ bytes: present((await ask(['select 1']))[0]).meta.size_after }),
  };
}

/** Each query has its own cost and its own answer, so one for each row would be slow. */
function joinStatements(statements: readonly string[]): string[] {
  const queries: string[] = [];
  for (const statement of statements) {
    const last = queries.at(-1);
    if (last === undefined || last.length + statement.length > CHARACTERS_A_QUERY) queries.push(statement);
    else queries[queries.length - 1] = `${last}\n${statement}`;
  }
  return queries;
}
