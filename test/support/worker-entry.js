/**
 * The Worker's entry in tests and benchmarks, never deployed. It runs the built app with a clock that can be set and
 * with the real bindings wrapped, so that they can be measured and made to fail. `server.ts` drives it.
 */
import * as app from './app.js';

export * from './app.js';

const state = {
  offsetMs: 0,
  frozenAtMs: null,
  faults: {},
  calls: [],
  metered: false,
  overQuota: false,
  serviceMs: 0,
};
const clock = () => state.frozenAtMs ?? Date.now() + state.offsetMs;

/** Each has memory of its own, as isolates do. A request picks one with the `X-Isolate` header. */
const isolates = new Map();

function isolate(name) {
  if (!isolates.has(name)) isolates.set(name, app.createWorker(clock));
  return isolates.get(name);
}

const isDatabase = (binding) => /^DB(_\d+)?$/.test(binding);
const busyUntilMs = {};

/** With a service time, each database takes one call at a time, as a deployed one does. */
async function takeTurn(binding, delayMs = 0) {
  if (state.serviceMs + delayMs === 0) return;
  busyUntilMs[binding] = Math.max(Date.now(), busyUntilMs[binding] ?? 0) + state.serviceMs;
  await scheduler.wait(busyUntilMs[binding] + delayMs - Date.now());
}

/** Makes the real call, unless a `Fault` of server.ts strikes it. */
async function through(binding, detail, call, caller = 'worker', options = {}) {
  const fault = state.faults[binding];
  const strikes = fault && fault.times !== 0 && detail.includes(fault.matching ?? '');
  if (strikes && fault.times) fault.times--;
  const record = { binding, detail, caller, rowsRead: 0, rowsWritten: 0, ...options };
  if (state.metered) state.calls.push(record);

  if (strikes && fault.answer) return fault.answer;
  if (strikes && fault.message && fault.when !== 'after') throw new Error(fault.message);
  if (isDatabase(binding)) await takeTurn(binding, strikes ? fault.delayMs : 0);
  const result = await call();
  for (const [at, { meta }] of (isDatabase(binding) ? [result].flat() : []).entries()) {
    record.statements ??= [];
    record.statements.push([detail.split(';')[at], meta.rows_read, meta.rows_written]);
    record.rowsRead += meta.rows_read;
    record.rowsWritten += meta.rows_written;
  }
  if (strikes && fault.message) throw new Error(fault.message);
  return result;
}

function wrapDatabase(db, binding, caller) {
  const wrap = (sql, real) => {
    const all = () => through(binding, sql, () => real.all(), caller);
    // D1's own `raw()` reports no `meta`.
    const raw = async () => (await all()).results.map(Object.values);
    return { sql, real, all, raw, run: all, bind: (...values) => wrap(sql, real.bind(...values)) };
  };
  return {
    prepare: (sql) => wrap(sql, db.prepare(sql)),
    batch: (list) =>
      through(
        binding,
        list.map(({ sql }) => sql).join(';'),
        () => db.batch(list.map(({ real }) => real)),
        caller,
      ),
  };
}

function wrapDatabases(env, caller) {
  const bindings = Object.keys(env).filter(isDatabase);
  return {
    ...env,
    ...Object.fromEntries(bindings.map((name) => [name, wrapDatabase(env[name], name, caller)])),
  };
}

/** An object's calls to D1 are measured and struck too, and it can be made to lose what it holds. */
const observed = (Class) =>
  class extends Class {
    constructor(context, env) {
      super(context, wrapDatabases(env, 'object'));
    }
    async evict(losesStorage) {
      if (losesStorage) await this.ctx.storage.deleteAll();
      await this.ctx.storage.sync();
      this.ctx.abort('Evicted');
    }
  };

export class DayRanking extends observed(app.DayRanking) {
  async binsAfterAlarm() {
    if (await this.ctx.storage.getAlarm()) this.alarm();
    return this.ctx.storage.sql.exec('select bin from bins').toArray();
  }
}
export const Caretaker = observed(app.Caretaker);
export const Counter = observed(app.Counter);
export const Registrar = observed(app.Registrar);

/** A room on the tests' clock, which always deals the same boards. It can be woken as by its alarm, and echoes a message that starts with `echo`. */
export class RaceRoom extends observed(app.RaceRoom) {
  now() {
    return clock();
  }
  open(grade) {
    super.open(grade, 'tests');
  }
  onMessage(socket, message) {
    return message.startsWith?.('echo') ? socket.send(message) : super.onMessage(socket, message);
  }
  async inspect(wakes) {
    if (wakes) await this.alarm();
    const alarmAtMs = await this.ctx.storage.getAlarm();
    return {
      stored: Object.fromEntries(this.ctx.storage.kv.list()),
      alarmInMs: alarmAtMs && alarmAtMs - Date.now(),
    };
  }
}

function wrapBindings(env) {
  if (!state.metered && !state.serviceMs && Object.keys(state.faults).length === 0) return env;
  const wrap = (binding, ...methods) =>
    Object.fromEntries(
      methods.map((name) => [
        name,
        (...values) => through(binding, name, () => env[binding][name](...values)),
      ]),
    );
  const wrapObjects = (binding, ...methods) => ({
    getByName: (id, options) =>
      Object.fromEntries(
        methods.map((name) => [
          name,
          (...values) =>
            through(binding, name, () => env[binding].getByName(id)[name](...values), 'worker', options),
        ]),
      ),
  });
  return {
    ...wrapDatabases(env, 'worker'),
    DAY_RANKINGS: wrapObjects('DAY_RANKINGS', 'summary', 'place'),
    REGISTRAR: wrapObjects('REGISTRAR', 'place'),
    COUNT_GATHERERS: wrapObjects('COUNT_GATHERERS', 'add'),
    CARETAKERS: wrapObjects(
      'CARETAKERS',
      'makeBoard',
      'count',
      'tend',
      'tendClubs',
      'playerData',
      'addSample',
      'holdForJournal',
    ),
    BOARDS: wrap('BOARDS', 'get', 'put'),
    ASSETS: wrap('ASSETS', 'fetch'),
    WRITE_LIMIT: wrap('WRITE_LIMIT', 'limit'),
  };
}

const controls = {
  clock({ nowMs, frozen }) {
    Object.assign(state, { offsetMs: nowMs - Date.now(), frozenAtMs: frozen ? nowMs : null });
  },
  restart: () => isolates.clear(),
  faults(faults) {
    state.faults = faults;
  },
  quota({ overQuota }) {
    state.overQuota = overQuota;
  },
  serviceTime({ ms }) {
    state.serviceMs = ms;
  },
  evict: ({ binding, name, losesStorage }, env) =>
    env[binding].getByName(name).evict(losesStorage).catch(String),
  async samples({ count, nowMs }, env) {
    for (let each = 0; each < count; each++) await env.CARETAKERS.getByName('0').addSample(nowMs);
  },
  bins: ({ date }, env) => env.DAY_RANKINGS.getByName(date).binsAfterAlarm(),
  race: ({ code, wakes }, env) => env.RACES.getByName(code).inspect(wakes),
  meter({ metered }) {
    state.metered = metered;
    return state.calls.splice(0);
  },
  batch: ({ statements, binding }, env) =>
    env[binding].batch(statements.map((sql) => env[binding].prepare(sql))),
  sql: ({ sql, values, binding }, env) =>
    env[binding ?? 'DB']
      .prepare(sql)
      .bind(...values)
      .all(),
  kv: ({ method, values }, env) => env.BOARDS[method](...values),
  cron: (event, env, context) => isolate('cron').scheduled(event, wrapBindings(env), context),
  /** The benchmarks' baseline: a route that does nothing. */
  trivial: () => ({ ok: true }),
};

export default {
  async fetch(request, env, context) {
    const [, control] = request.url.split('/api/test-control/');
    if (control)
      return Response.json(
        (await controls[control](request.body && (await request.json()), env, context)) ?? null,
      );
    if (state.overQuota)
      return new Response('<h1>Rate limited</h1>', { status: 429, headers: { 'Content-Type': 'text/html' } });
    // As an isolate from before the shards grew, which has no binding for the rest.
    const unbound = request.headers.has('X-Shards') && {
      [`DB_${request.headers.get('X-Shards')}`]: undefined,
    };
    const bindings = unbound ? { ...wrapBindings(env), ...unbound } : wrapBindings(env);
    return isolate(request.headers.get('X-Isolate')).fetch(request, bindings, context);
  },
};
