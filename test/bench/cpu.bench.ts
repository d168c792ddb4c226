/** The Worker's own time for each route, first call and warm, for a new player and one of ten years. */

import { setTimeout as sleep } from 'node:timers/promises';
import type { LocalServer } from '../../cli/local/server.ts';
import { addDays, closesAtMs, FIRST_PARK_DATE } from '../../engine/site/calendar.ts';
import { Passkey } from '../support/passkey.ts';
import { sendProgress } from '../support/progress.ts';
import { solved } from '../worker/support.ts';
import { median, Report } from './report.ts';
import type { Call } from './service/load.ts';
import { controlAt, startTaped } from './service/tape.ts';

/** The last day of a month, whose page is at its fullest. */
const TODAY = '2035-12-31';
const NOW_MS = closesAtMs(TODAY) - 3_600_000;
const LIMIT_MS = 10;
const ROUNDS = 5;
const ROUND_MS = 100;
const best = { stars: 3, peak: 2, ms: 123_456 };

const control = controlAt(NOW_MS);

/** Every route that a player uses, taped in the order of a day. */
async function tapeRoutes(server: LocalServer, days: number) {
  const taped = new Map<string, { call: Call; tape: object; text: string }>();
  let cookie: string | undefined;
  async function tape(name: string, path: string, body?: object, method?: string) {
    const call = { path, method, cookie, body: body && JSON.stringify(body) };
    const recorded = await control(server, 'record', { call });
    cookie = recorded.cookie ?? cookie;
    if (name) taped.set(name, { call, ...recorded });
    return recorded.text.startsWith('{') ? JSON.parse(recorded.text) : undefined;
  }
  const dates = Array.from({ length: days }, (_, ago) => addDays(TODAY, -1 - ago)).filter(
    (date) => date >= FIRST_PARK_DATE,
  );
  const progress = {
    dailies: Object.fromEntries(dates.map((date) => [date, best])),
    streakDates: dates,
  };
  const day = `/api/daily/${TODAY}`;

  await tape('', '/api/daily');
  const { recoveryCode, player } = await tape('POST /api/players', '/api/players', { name: '민아 Park' });
  await sendProgress({ send: async (_, path, body) => ({ json: await tape('', path, body) }) }, progress);
  await tape('POST /api/session', '/api/session', { recoveryCode });
  const named = {
    '/api/session/challenge': 'POST /api/session/challenge',
    '/api/me/passkeys': 'POST /api/me/passkeys',
    '/api/session': 'POST /api/session, a passkey',
  };
  const browser = {
    id: player.id,
    server: { url: 'http://park.test' },
    send: async (method, path, body) => ({ json: await tape(named[path], path, body, method) }),
  };
  const passkey = new Passkey();
  await passkey.addTo(browser);
  await passkey.signIn(browser);
  await tape('GET /api/me/access', '/api/me/access');
  await tape('GET /api/session', '/api/session');
  const { revision: since } = await tape('POST /api/me/sync, a new device', '/api/me/sync', {
    since: 0,
    facts: {},
  });
  await tape('GET /api/daily', '/api/daily');
  await tape('POST …/scores', `${day}/scores`, solved(TODAY));
  await tape("POST /api/me/sync, a day's", '/api/me/sync', {
    since,
    facts: { 'park.day': { [TODAY]: { best, streak: true } } },
  });
  await tape('GET …/ranking', `${day}/ranking`);
  await tape('GET …/ranking/me', `${day}/ranking/me`);
  await tape('PATCH /api/me', '/api/me', { name: 'Mina' }, 'PATCH');
  const { club } = await tape('POST /api/clubs', '/api/clubs', { name: 'Family', key: 'a'.repeat(32) });
  taped.delete('POST /api/clubs');
  await tape('GET /api/clubs/:id', `/api/clubs/${club.id}`);
  await tape('GET /api/me/clubs', '/api/me/clubs');
  await tape('POST /api/invitations', '/api/invitations', { invite: club.invite });
  await tape('GET /club/…', `/club/${club.invite}`);
  await tape('GET /club/…/card.png', `/club/${club.invite}/card.png`);
  await tape('GET /api/me/league', '/api/me/league');
  await tape('GET /api/me/tier', '/api/me/tier');
  await tape('GET /api/visit', `/api/visit?opens&since=${since}`);
  await tape('POST …/scores, with a whole result', `${day}/scores`, {
    ...solved(TODAY),
    with: 'ranking',
    sync: { since, facts: { 'park.level': { 1: best } } },
  });
  await tape('GET …/runs', `/api/daily/${addDays(TODAY, -2)}/runs`);
  await tape('PUT /api/me/avatar', '/api/me/avatar', { avatar: 7 }, 'PUT');
  await tape('POST /api/me/link', '/api/me/link', {});
  await tape('POST /api/me/recovery-code', '/api/me/recovery-code', {});
  await tape('GET /api/me/data', '/api/me/data');
  await tape('POST /api/counts', '/api/counts', { days: { [TODAY]: { players: 1 } }, errors: [], oneIn: 1 });
  await tape('GET /vs/…', '/vs/dodge/123456/4210/63/v1');
  await tape('GET /api/health', '/api/health');
  await tape('GET /c/…', `/c/${TODAY}/95/4/1`);
  await tape('GET /c/…/card.png', `/c/${TODAY}/95/4/1/card.png`);
  return taped;
}

/** `cpu:club` times only the routes whose name holds that word. */
export default async function run(words: string[]): Promise<boolean> {
  const report = new Report();
  const server = await startTaped();
  try {
    const players = { new: await tapeRoutes(server, 1), 'ten years': await tapeRoutes(server, 3652) };
    const warmMs: Record<string, number[]> = {};
    const sync = "POST /api/me/sync, a day's";
    const isAsked = (route: string) => words.length === 0 || words.some((word) => route.includes(word));
    for (const route of [...players.new.keys()].filter((each) => each === sync || isAsked(each))) {
      const tapes = Object.values(players).map((taped) => taped.get(route));
      const rounds = [];
      const times = Math.ceil(
        ROUND_MS / Math.max(0.2, await control(server, 'replay', { ...tapes[1], times: 10 })),
      );
      for (let round = 0; round <= ROUNDS; round++) {
        rounds.push([
          await control(server, 'replay', { ...tapes[0], times }),
          await control(server, 'replay', { ...tapes[1], times }),
        ]);
      }
      warmMs[route] = [0, 1].map((at) => median(rounds.slice(1).map((round) => round[at])));
      for (const [at, player] of Object.keys(players).entries()) {
        const firstMs = [await firstCall(tapes[at]), await firstCall(tapes[at]), await firstCall(tapes[at])];
        report.atMost(`${route}, ${player}: first`, median(firstMs), LIMIT_MS, 'ms');
        report.atMost(`${route}, ${player}: warm`, warmMs[route][at], LIMIT_MS, 'ms');
      }
    }
    const [few, many] = Object.values(players).map(
      (taped) => taped.get(sync).call.body.length + taped.get(sync).text.length,
    );
    report.atMost("a day's sync, ten years over new: bytes", many / few, 1.5, '×');
    report.atMost("a day's sync, ten years over new: CPU", warmMs[sync][1] / warmMs[sync][0], 1.5, '×');
  } finally {
    await server.close();
  }
  return report.met;
}

/** In a new workerd process, which has served nothing. */
async function firstCall(taped: object): Promise<number> {
  const server = await startTaped();
  try {
    // The process goes on compiling for a moment after it has started, on the cores that the call is timed on.
    await sleep(300);
    return await control(server, 'replay', { ...taped, times: 1 });
  } finally {
    await server.close();
  }
}
