/**
 * The Worker's entry in tests and benchmarks, never deployed. It runs the built app with a clock that can be set and
 * with the real bindings wrapped, so that they can be measured and made to fail. `server.ts` drives it.
 */
import { createWorker } from './app.js';

const state = { offsetMs: 0, frozenAtMs: null, faults: {}, calls: [], metered: false };
const clock = () => state.frozenAtMs ?? Date.now() + state.offsetMs;

/** Each has memory of its own, as isolates do. A request picks one with the `X-Isolate` header. */
const isolates = new Map();

function isolate(name) {
  if (!isolates.has(name)) isolates.set(name, createWorker(clock));
  return isolates.get(name);
}

/** Makes the real call, unless a `Fault` of server.ts strikes it. */
async function through(binding, detail, call) {
  const fault = state.faults[binding];
  const strikes = fault && fault.times !== 0 && detail.includes(fault.matching ?? '');
  if (strikes && fault.times) fault.times--;
  const record = { binding, detail, rowsRead: 0, rowsWritten: 0 };
  if (state.metered) state.calls.push(record);

  if (strikes && fault.answer) return fault.answer;
  if (strikes && fault.when !== 'after') throw new Error(fault.message);
  const result = await call();
  for (const { meta } of binding === 'DB' ? [result].flat() : []) {
    record.rowsRead += meta.rows_read;
    record.rowsWritten += meta.rows_written;
  }
  if (strikes) throw new Error(fault.message);
  return result;
}

function wrapDatabase(db) {
  const wrap = (sql, real) => {
    const all = () => through('DB', sql, () => real.all());
    // D1's own `raw()` reports no `meta`.
    const raw = async () => (await all()).results.map(Object.values);
    return { sql, real, all, raw, run: all, bind: (...values) => wrap(sql, real.bind(...values)) };
  };
  return {
    prepare: (sql) => wrap(sql, db.prepare(sql)),
    batch: (list) =>
      through('DB', list.map(({ sql }) => sql).join(';'), () => db.batch(list.map(({ real }) => real))),
  };
}

function wrapBindings(env) {
  if (!state.metered && Object.keys(state.faults).length === 0) return env;
  const wrap = (binding, ...methods) =>
    Object.fromEntries(
      methods.map((name) => [
        name,
        (...values) => through(binding, name, () => env[binding][name](...values)),
      ]),
    );
  return {
    ...env,
    DB: wrapDatabase(env.DB),
    BOARDS: wrap('BOARDS', 'get', 'put'),
    CARD_LIMIT: wrap('CARD_LIMIT', 'limit'),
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
  meter({ metered }) {
    state.metered = metered;
    return state.calls.splice(0);
  },
  /** Far quicker than Miniflare's proxy, which makes a blocking round trip for every `prepare` and `bind`. */
  sql: ({ sql, values }, env) =>
    env.DB.prepare(sql)
      .bind(...values)
      .all(),
  /** The benchmarks' baseline: a route that does nothing. */
  trivial: () => ({ ok: true }),
};

export default {
  async fetch(request, env, context) {
    const [, control] = request.url.split('/api/test-control/');
    if (control)
      return Response.json((await controls[control](request.body && (await request.json()), env)) ?? null);
    return isolate(request.headers.get('X-Isolate')).fetch(request, wrapBindings(env), context);
  },
  scheduled: (event, env, context) => isolate('cron').scheduled(event, wrapBindings(env), context),
};
