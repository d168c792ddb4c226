/**
 * The Worker's entry for measuring its CPU. Local D1 runs in the same process, so a request is made once against the real
 * bindings while their answers are taped, and then timed against the tape, where nothing waits.
 */
import { createWorker } from './app.js';

export * from './app.js';

let nowMs = 0;
const worker = createWorker(() => nowMs);
const context = { waitUntil() {} };
const noCache = { async match() {}, async put() {}, async delete() {} };
Object.defineProperty(caches, 'default', { value: noCache });

/** `answer(key, call)` stands between the Worker and each binding. */
function bindings(env, answer) {
  const statement = (sql, real) => {
    const all = () => answer(sql, () => real().all());
    const raw = async () => (await all()).results.map(Object.values);
    return {
      sql,
      real,
      all,
      raw,
      run: all,
      bind: (...values) => statement(sql, () => real().bind(...values)),
    };
  };
  const methods = (name, target, ...names) =>
    Object.fromEntries(
      names.map((method) => [
        method,
        (...values) => answer(`${name}.${method}`, () => target()[method](...values)),
      ]),
    );
  const objects = (name, ...names) => ({
    getByName: (id) => methods(name, () => env[name].getByName(id), ...names),
  });
  const limits = Object.keys(env).filter((name) => name.endsWith('_LIMIT'));
  return {
    ...env,
    ...Object.fromEntries(limits.map((name) => [name, { limit: async () => ({ success: true }) }])),
    DB: {
      prepare: (sql) => statement(sql, () => env.DB.prepare(sql)),
      batch: (list) =>
        answer(list.map(({ sql }) => sql).join(), () => env.DB.batch(list.map(({ real }) => real()))),
    },
    BOARDS: methods('BOARDS', () => env.BOARDS, 'get', 'put'),
    REGISTRAR: objects('REGISTRAR', 'place', 'issueChallenge', 'spendChallenge'),
    CARETAKERS: objects('CARETAKERS', 'makeBoard', 'playerData', 'count', 'addSample'),
    COUNT_GATHERERS: { getByName: () => ({ async add() {} }) },
    ASSETS: {
      fetch: async (url) =>
        new Response(await answer('ASSETS', async () => (await env.ASSETS.fetch(url)).text())),
    },
  };
}

async function send(to, { path, method, cookie, body, headers: others, mayBeRefused }, env) {
  const headers = {
    ...(cookie && { cookie }),
    ...others,
    ...(body && { 'Content-Length': String(body.length) }),
  };
  const response = await to.fetch(
    new Request(`http://park.test${path}`, { method: method ?? (body ? 'POST' : 'GET'), headers, body }),
    env,
    context,
  );
  if (response.status >= (mayBeRefused ? 500 : 300))
    throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response;
}

const controls = {
  /** A new Worker makes the call, so that the tape has all that a cold one asks for. */
  async record({ call }, env) {
    const tape = {};
    const taping = async (key, ask) => {
      const value = await ask();
      tape[key] ??= JSON.stringify(value ?? null);
      return value;
    };
    const response = await send(
      createWorker(() => nowMs),
      call,
      bindings(env, taping),
    );
    return { tape, text: await response.text(), cookie: response.headers.get('Set-Cookie')?.split(';')[0] };
  },
  async replay({ call, tape, times }, env) {
    const taped = bindings(env, async (key) => JSON.parse(tape[key]));
    const startedAtMs = performance.now();
    for (let time = 0; time < times; time++) await (await send(worker, call, taped)).arrayBuffer();
    await scheduler.wait(0);
    return (performance.now() - startedAtMs) / times;
  },
  async replayEach({ calls, ...rest }, env) {
    const timesMs = [];
    for (const call of calls) timesMs.push(await controls.replay({ call, ...rest }, env));
    return timesMs;
  },
};

export default {
  async fetch(request, env) {
    const body = await request.json();
    nowMs = body.nowMs;
    return Response.json(await controls[request.url.split('/').at(-1)](body, env));
  },
};
