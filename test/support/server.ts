import { readFile } from 'node:fs/promises';
import { startLocalServer } from '../../cli/local/server.ts';
import { bindingOf } from '../../worker/db/shard-names.ts';

export interface ServerOptions {
  /** Epoch milliseconds or ISO 8601. Without it the server runs on the real clock. */
  readonly now?: number | string;
  /** Whether the clock stands still at the time it is set to. Otherwise it runs on from there. */
  readonly frozen?: boolean;
  /** A folder to serve in place of the built client. */
  readonly assets?: string;
  readonly port?: number;
  readonly dataDir?: string;
  readonly shards?: number;
  readonly vars?: Record<string, string>;
  /** Keeps the limits of wrangler.toml, which are otherwise raised out of reach. */
  readonly rateLimits?: boolean;
}

export interface Fault {
  /** The error to throw, `before` the real call unless `when` says otherwise. */
  readonly message?: string;
  readonly when?: 'before' | 'after';
  /** What to answer in place of failing. */
  readonly answer?: object;
  /** How long a database takes to answer. */
  readonly delayMs?: number;
  /** How many calls it strikes; all of them if left out. */
  readonly times?: number;
  /** Strikes only calls whose SQL or method name holds this. */
  readonly matching?: string;
}

export interface BindingCall {
  readonly binding: string;
  readonly detail: string;
  /** Whether a request made it, or a Durable Object on behalf of many. */
  readonly caller: 'worker' | 'object';
  /** Where a Durable Object was asked to start. */
  readonly locationHint?: string;
  readonly rowsRead: number;
  readonly rowsWritten: number;
  readonly statements?: readonly (readonly [sql: string, rowsRead: number, rowsWritten: number])[];
}

/** workerd closes a connection idle for 5 s, and a test that has been computing meanwhile would still write to it. */
export const FRESH_CONNECTION = { Connection: 'close' };

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** The built Worker and client in workerd, on a free port, with an empty D1 and KV. Whoever starts it closes it. */
export async function startServer(options: ServerOptions = {}) {
  const logs: string[] = [];
  const { url, miniflare, close } = await startLocalServer({
    port: options.port ?? 0,
    dataDir: options.dataDir,
    shards: options.shards,
    vars: options.vars,
    assetsDir: options.assets,
    entrySource: await readFile(new URL('worker-entry.js', import.meta.url), 'utf8'),
    requestsAMinute: options.rateLimits ? undefined : 1e9,
    onLog: (line) => logs.push(line),
  });

  async function control(name: string, body: object = {}) {
    const response = await fetch(`${url}/api/test-control/${name}`, {
      method: 'POST',
      headers: FRESH_CONNECTION,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  const server = {
    url,
    miniflare,
    logs,
    close,
    setNow: (now: number | string) =>
      control('clock', { nowMs: new Date(now).getTime(), frozen: options.frozen }),
    /** Forgets all that the Worker holds in memory, as a new isolate would. */
    restart: () => control('restart'),
    /** Replaces the faults, by binding. */
    setFaults: (faults: Record<string, Fault> = {}) => control('faults', faults),
    /** Answers all that reaches the Worker with an error page, as Cloudflare does past the free plan's quota. */
    setOverQuota: (overQuota: boolean) => control('quota', { overQuota }),
    /** Runs SQL on the real database, and answers as D1 does. */
    sql: (sql: string, ...values: unknown[]) => control('sql', { sql, values }),
    /** The same on any shard. */
    shard: (shard: number) => ({
      sql: (sql: string, ...values: unknown[]) => control('sql', { sql, values, binding: bindingOf(shard) }),
    }),
    /** Runs statements on a shard, whole or not at all. */
    batch: (shard: number, statements: readonly string[]) =>
      control('batch', { statements, binding: bindingOf(shard) }),
    /** Calls a method of the real KV namespace. */
    kv: (method: 'get' | 'put' | 'delete' | 'list', ...values: unknown[]) =>
      control('kv', { method, values }),
    /** Runs the Worker's scheduled handler to its end. */
    runCron: (scheduledTime: number) => control('cron', { scheduledTime }),
    /** Reports sampled requests, each of which stands for a hundred. */
    addSamples: (count: number, nowMs: number) => control('samples', { count, nowMs }),
    /** Makes each database take this long over a call, and one call at a time. */
    setServiceTime: (ms: number) => control('serviceTime', { ms }),
    /** Makes a Durable Object lose its memory, and perhaps its storage. */
    evict: (binding: string, name: string, losesStorage = false) =>
      control('evict', { binding, name, losesStorage }),
    /** What a race's room has stored, and when its alarm is due. With `wakes`, after that alarm has rung. */
    inspectRace: (code: string, wakes = false) => control('race', { code, wakes }),
    /** What a day's `DayRanking` still stores once its alarm, if it has one, has rung. */
    binsAfterAlarm: (date: string) => control('bins', { date }),
    /** The calls that the Worker makes to its bindings during some work. */
    async meter(work: () => Promise<unknown>): Promise<BindingCall[]> {
      await control('meter', { metered: true });
      await work();
      return control('meter', { metered: false });
    },
  };
  if (options.now !== undefined) await server.setNow(options.now);
  return server;
}
