// How Node runs SQL on a database in workerd: one request to a small Worker for each batch.
import { randomUUID } from 'node:crypto';
import type { Miniflare } from 'miniflare';
import { bindingOf } from '../../worker/db/shard-names.ts';

/**
 * Miniflare without its proxies of bindings, such as `getD1Database`. In the versions that run on Node 20, a busy
 * machine can wake a proxy's blocking call before its answer, and every call after that fails.
 */
export type Runtime = Pick<Miniflare, 'ready' | 'dispatchFetch' | 'setOptions' | 'dispose'>;

interface QueryResult<Row> {
  readonly results: Row[];
  readonly meta: { readonly size_after: number };
}

export interface LocalDatabase {
  /** Runs whole or not at all. A query may hold several statements, and answers with the last one's rows. */
  batch<Row>(queries: readonly string[]): Promise<QueryResult<Row>[]>;
  /** The schema and the rows at one moment, as lines of SQL. */
  dump(): Promise<string[]>;
}

/** Any program or web page on this machine can reach workerd's port, so a request must show this. */
const KEY = randomUUID();

/** The pragma is Miniflare's own way to dump a database, which `wrangler d1 export` uses too. */
export const QUERY_WORKER = `export default {
  async fetch(request, env) {
    if (request.headers.get('Authorization') !== '${KEY}') return new Response('Forbidden', { status: 403 });
    const { binding, queries } = await request.json();
    const db = env[binding];
    try {
      if (queries) return Response.json(await db.batch(queries.map((query) => db.prepare(query))));
      const [lines = []] = await db.prepare('PRAGMA miniflare_d1_export(?,?,?);').bind(false, false).raw();
      return Response.json(lines);
    } catch (error) {
      return new Response(error.message, { status: 400 });
    }
  },
};`;

/** `runtime` must be running `QUERY_WORKER`. */
export function databaseOf(runtime: Runtime, shard: number): LocalDatabase {
  async function ask<Answer>(queries?: readonly string[]): Promise<Answer> {
    const response = await runtime.dispatchFetch('http://localhost', {
      method: 'POST',
      headers: { Authorization: KEY },
      body: JSON.stringify({ binding: bindingOf(shard), queries }),
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as Answer;
  }
  return { batch: (queries) => ask(queries), dump: () => ask() };
}
