// The client's online code without a browser: a fake one, on a clock that tests move, talking to the real Worker.
import { setImmediate } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { FRESH_CONNECTION, type TestServer } from '../../support/server.ts';
import { noonOf, solved, TODAY, Visitor } from '../../worker/support.ts';
import { fakeBrowser } from '../fake-browser.ts';

// These two need a page to draw on, and the browser tests cover them.
vi.mock('../../../client/games/park/social/ranking/refusals.ts', () => ({ announceLateRefusal() {} }));
vi.mock('../../../client/online/start-up.ts', () => ({ async startOnline() {} }));

/** How long a change waits for company before it is sent alone. */
export const QUIET_MS = 300_000;

/** What the network does to a request. `pass` sends it on to the Worker. */
type Fault = (pass: () => Promise<Response>) => Promise<Response>;

export const offline: Fault = () => Promise.reject(new TypeError('Failed to fetch'));
export const answerLost: Fault = (pass) => pass().then(() => offline(pass));
export const busyFor =
  (seconds: number): Fault =>
  async () =>
    new Response('Busy', { status: 503, headers: { 'Retry-After': String(seconds) } });

/** Holds an answer back until `release` is called. `arrived` resolves once the Worker has given it. */
export function heldAnswer() {
  const signals = new EventTarget();
  const when = (type: string) => new Promise((resolve) => signals.addEventListener(type, resolve));
  const [arrived, released] = [when('arrived'), when('released')];
  const fault: Fault = async (pass) => {
    const response = await pass();
    signals.dispatchEvent(new Event('arrived'));
    await released;
    return response;
  };
  return { fault, arrived, release: () => signals.dispatchEvent(new Event('released')) };
}

/** A device for one test, with the server's clock and its own at noon on `TODAY` unless told otherwise. */
export async function openDevice(server: TestServer, { nowMs = noonOf(TODAY), clockAheadMs = 0 } = {}) {
  await server.setNow(nowMs);
  const realFetch = fetch;
  const browser = fakeBrowser();
  const events = new EventTarget();
  const listenToStorage = addEventListener;
  const answers = new Set<Promise<unknown>>();

  const device = {
    ...browser,
    cookie: '',
    /** Every request so far, such as `POST /api/me/sync`. */
    requests: [] as string[],
    /** By a part of the request's line. The empty text matches them all. */
    faults: {} as Record<string, Fault>,
    count: (part: string) => device.requests.filter((line) => line.includes(part)).length,
    emit: (type: 'online' | 'visibilitychange') => events.dispatchEvent(new Event(type)),
    openTab: () => browser.openTab(loadClient),

    /** Resolves when no request is under way, and no answer has led to another. */
    async idle() {
      do {
        await Promise.allSettled(answers);
        for (let turn = 0; turn < 5; turn++) await setImmediate();
      } while (answers.size > 0);
    },

    /** Lets time pass for the device and the server alike. */
    async pass(ms: number) {
      nowMs += ms;
      await server.setNow(nowMs);
      await vi.advanceTimersByTimeAsync(ms);
      await device.idle();
    },
  };

  async function reachWorker(path: string, init: RequestInit): Promise<Response> {
    const headers = {
      ...Object.fromEntries(new Headers(init.headers)),
      ...FRESH_CONNECTION,
      Cookie: device.cookie,
    };
    const response = await realFetch(server.url + path, { ...init, headers });
    device.cookie = response.headers.get('Set-Cookie')?.split(';')[0] ?? device.cookie;
    return new Response((await response.text()) || null, response);
  }

  vi.stubGlobal('fetch', (path: string, init: RequestInit) => {
    if (!path.startsWith('/')) return realFetch(path, init);
    const line = `${init.method ?? 'GET'} ${path}`;
    device.requests.push(line);
    const [, fault] = Object.entries(device.faults).find(([part]) => line.includes(part)) ?? [];
    const pass = () => reachWorker(path, init);
    const answer = (fault ? fault(pass) : pass()).finally(() => answers.delete(answer));
    answers.add(answer);
    return answer;
  });
  vi.stubGlobal('addEventListener', (type, listener) => {
    if (type === 'online') events.addEventListener(type, listener);
    else listenToStorage(type, listener);
  });
  vi.stubGlobal('document', { hidden: false, addEventListener: events.addEventListener.bind(events) });
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('location', { origin: server.url, reload: vi.fn() });
  vi.stubGlobal('navigator', { ...navigator, cookieEnabled: true });
  vi.useFakeTimers({ now: nowMs + clockAheadMs, toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  onTestFinished(async () => {
    await device.idle();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  return device;
}

/** What a page of the game has loaded once it is playable, with the outbox and sync running. */
async function loadClient() {
  await import('../../../client/games/park/online.ts');
  await import('../../../client/arcade/online.ts');
  const client = {
    ...(await import('../../../client/online/account/account.ts')),
    ...(await import('../../../client/online/api.ts')),
    ...(await import('../../../client/online/clock.ts')),
    ...(await import('../../../client/online/player.ts')),
    ...(await import('../../../client/online/request.ts')),
    ...(await import('../../../client/online/sync.ts')),
    ...(await import('../../../client/games/cat/cabinet/record.ts')),
    ...(await import('../../../client/games/chunkey/cabinet/record.ts')),
    ...(await import('../../../client/games/dodge/cabinet/record.ts')),
    ...(await import('../../../client/games/prism/cabinet/record.ts')),
    ...(await import('../../../client/games/park/saves/ranked-runs.ts')),
    ...(await import('../../../client/games/park/saves/totals.ts')),
    ...(await import('../../../client/games/park/saves/ladder.ts')),
    ...(await import('../../../client/games/park/saves/days.ts')),
    ...(await import('../../../client/games/park/saves/endless-boards.ts')),
    ...(await import('../../../client/games/park/saves/progress.ts')),
  };
  return {
    ...client,
    /** Clears a day's park for three stars. */
    clearDaily(date = TODAY, ms = 60_000) {
      const puzzle = dailyLevel(date);
      client.submitRun({ date, puzzle, ...solved(date, ms), score: { stars: 3, peak: puzzle.minBays, ms } });
    },
    clearLevels: (cleared: number) => client.progress.update((facts) => ({ ...facts, cleared })),
    runStates: () => client.rankedRuns.value.map((run) => (run.state === 'refused' ? run.code : run.state)),
  };
}

/** A device whose one tab is signed in to a new account, and has nothing left to send. */
export async function signedInDevice(server: TestServer, options?: Parameters<typeof openDevice>[1]) {
  const device = await openDevice(server, options);
  const tab = await device.openTab();
  const reply = await tab.signUp('Mina');
  if (!reply.ok) throw new Error(`Signing up failed: ${reply.error.code}`);
  await device.pass(1000);
  await device.pass(1000);
  device.requests.length = 0;
  /** The same player, on another device. */
  const elsewhere = new Visitor(server);
  await elsewhere.send('POST', '/api/session', { recoveryCode: reply.value.recoveryCode });
  return { device, tab, elsewhere };
}
