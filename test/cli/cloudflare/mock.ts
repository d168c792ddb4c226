import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { onTestFinished } from 'vitest';
import { Account } from '../../../cli/remote/account.ts';
import { paged, Refused } from './answers.ts';
import { mockD1 } from './d1.ts';
import { mockKeys } from './kv.ts';
import { mockWorkers, runWorker } from './workers.ts';

export const DEPLOYED = 'https://bustle-park.example.workers.dev';

/**
 * Cloudflare's HTTP API on loopback, for the real wrangler and our own calls. It holds one account on the free plan,
 * which a test reads and changes through `cloud`, and it refuses what the real one is documented or reported to refuse.
 */
export async function mockCloudflare(onEnd = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'bustle-cloudflare-'));
  const cloud = {
    token: 'mock-token',
    accounts: [{ id: 'a'.repeat(32), name: 'Own' }],
    subdomain: 'example',
    zones: [],
    dnsRecords: [],
    domains: [],
    /** Each has its `name`, `uuid`, `file_size`, and the day's `rowsRead` and `rowsWritten`. */
    databases: [],
    namespaces: [],
    /** What was put in KV through the API. */
    keys: new Map(),
    /** The live upload: wrangler's metadata, with its `modules` and static `files`. */
    worker: undefined,
    mostDatabases: 10,
    rowsWrittenADay: 100_000,
    largestImportBytes: 5e9,
    /** Every request's method and path. */
    requests: [],
    /** Requests whose method and path match this are refused. */
    fails: undefined,
    /** Makes the next import take effect and then fail, as when its answer is lost. */
    losesAnswer: false,
  };
  const d1 = mockD1(cloud, join(folder, 'd1'));
  const app = new Hono()
    .use('/client/*', (c, next) => {
      const request = `${c.req.method} ${c.req.path.replace(/^\/client\/v4(\/accounts\/\w+)?/, '')}`;
      cloud.requests.push(request);
      if (c.req.header('Authorization') !== `Bearer ${cloud.token}`)
        throw new Refused(10000, 'Authentication error', 401);
      if (cloud.fails?.test(request)) throw new Refused(10013, 'An unknown error has occurred');
      return next();
    })
    .get('/client/v4/accounts', (c) => paged(c, cloud.accounts))
    .get('/client/v4/zones', (c) =>
      paged(
        c,
        cloud.zones.filter(({ name }) => name === c.req.query('name')),
      ),
    )
    .route('/', d1.routes)
    .route('/', mockWorkers(cloud))
    .route('/', mockKeys(cloud))
    .all('*', (c) => {
      throw new Refused(7003, `The mock has no route for ${c.req.method} ${c.req.path}`, 404);
    })
    .onError(({ code, message, status = 500 }, c) =>
      c.json({ success: false, errors: [{ code, message }], messages: [], result: null }, status),
    );
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
  await once(server, 'listening');
  const sites = [];
  onEnd(async () => {
    server.closeAllConnections();
    server.close();
    await Promise.all([d1.close(), ...sites.map((site) => site.dispose())]);
    rmSync(folder, { recursive: true });
  });

  /** The whole environment of a command, so that no login of the developer's is in reach. */
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    CLOUDFLARE_API_BASE_URL: `http://127.0.0.1:${server.address().port}/client/v4`,
    CLOUDFLARE_API_TOKEN: cloud.token,
    WRANGLER_SEND_METRICS: 'false',
    WRANGLER_CACHE_DIR: join(folder, 'cache'),
    WRANGLER_LOG_PATH: join(folder, 'logs'),
  };
  return {
    cloud,
    env,
    folder,
    account: new Account(join(folder, 'work'), env),
    /** Runs any SQL on the database of that name, at once. It answers with each statement's `results`. */
    sql: (name: string, sql: string) => d1.run(cloud.databases.find((each) => each.name === name).uuid, sql),
    /** The live Worker's bindings of one type, by name. */
    bindings: (type: string) =>
      Object.fromEntries(
        cloud.worker.bindings
          .filter((each) => each.type === type)
          .map((each) => [each.name, each.text ?? each.id]),
      ),
    /** Starts the live Worker, and gives its origin on loopback. */
    async openSite(): Promise<string> {
      sites.push(runWorker(cloud.worker, mkdtempSync(join(folder, 'site-')), join(folder, 'd1')));
      return (await sites.at(-1).ready).origin;
    },
  };
}
