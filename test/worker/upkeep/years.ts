// Years of play on a real server whose only upkeep is its cron, beside a plain record of all that was played.
import assert from 'node:assert/strict';
import { act } from '../../../cli/operator/moderation.ts';
import { Random } from '../../../engine/core/random.ts';
import { addDays, closesAtMs, parkNumber } from '../../../engine/site/calendar.ts';
import { shardsOf } from '../../cli/support.ts';
import type { TestServer } from '../../support/server.ts';
import { addPlayers } from '../leagues/support.ts';
import { playDay, rowsOf, storingOf } from './play.ts';

/** The last run of one of the quota's days, which may spend all of that day's rows. */
export const lateOn = (date: string) => closesAtMs(date) - 18 * 3_600_000 + 300_000;

export async function openYears(server: TestServer, accounts: number) {
  const random = new Random('years');
  const names = Array.from({ length: accounts }, (_, at) => `Guest ${at}`);
  let players = await addPlayers(server, names);
  const days = new Map<string, Map<string, ReturnType<typeof playDay> & { name: string }>>();
  const out = new Set<string>();
  const isRegular = (id: string, date: string) =>
    Array.from({ length: 14 }, (_, ago) => days.get(addDays(date, -1 - ago))?.has(id)).filter(Boolean)
      .length >= 5;

  return {
    days,
    players: () => players,

    /** Half come nearly every day, and half about 11 days a month. */
    async play(date: string) {
      const plays = players
        .filter(({ id }) => !out.has(id) && random.chance(Number(id) % 2 ? 95 : 36))
        .map(({ id, name }) => ({
          id,
          name,
          isRegular: isRegular(id, date),
          ...playDay(random, id.slice(-6)),
        }));
      days.set(date, new Map(plays.map((play) => [play.id, play])));
      const rows = rowsOf(plays);
      for (let at = 0; at < rows.length; at += 100) {
        const some = storingOf(parkNumber(date), date, closesAtMs(date) / 1000, rows.slice(at, at + 100));
        await server.batch(0, [some[0].replace('40000000', `${40_000_000 + at}`), some[1]]);
      }
    },

    async eraseSomeone() {
      const gone = random.pick(players.filter(({ id }) => !out.has(id)));
      assert.equal((await gone.send('DELETE', '/api/me')).status, 204);
      players = players.filter((player) => player !== gone);
      out.add(gone.id);
    },

    /** The best of a day, whose going leaves its lists short. */
    bestOf: (date: string, count: number) =>
      [...days.get(date)]
        .sort(([, a], [, b]) => a.score - b.score)
        .map(([id]) => id)
        .filter((id) => !out.has(id))
        .slice(0, count),

    async setBar(ids: string[], isBarred: boolean) {
      await act(shardsOf(server), isBarred ? { type: 'bar' } : { type: 'unbar' }, ids, 0);
      for (const id of ids) isBarred ? out.add(id) : out.delete(id);
    },

    /** What the API says of a day must be what sorting the record gives. */
    async checkDay(date: string, standings: number, isShort = false) {
      await server.restart();
      const ranked = [...days.get(date)]
        .filter(([id]) => !out.has(id))
        .sort(([, a], [, b]) => a.score - b.score);
      const listOf = (some: typeof ranked, { length }) =>
        some.slice(0, isShort ? Math.max(length, 85) : 100).map(([, { name, best, tries, score }]) => ({
          rank: some.findIndex(([, other]) => other.score === score) + 1,
          name,
          ...best,
          tries,
        }));
      const inOrder = (list) => list.toSorted((a, b) => a.rank - b.rank || a.name.localeCompare(b.name));
      const { json } = await players[0].get(`/api/daily/${date}/ranking?list=both`, { 'X-Isolate': date });
      assert.equal(json.total, ranked.length, date);
      assert.deepEqual(inOrder(json.top), inOrder(listOf(ranked, json.top)), date);
      assert.deepEqual(
        inOrder(json.regulars),
        inOrder(
          listOf(
            ranked.filter(([id]) => isRegular(id, date)),
            json.regulars,
          ),
        ),
        date,
      );
      for (const { stars, peak, counts } of json.times.groups) {
        const own = ranked.filter(([, { best }]) => best.stars === stars && best.peak === peak);
        const binOf = (ms: number) => Math.min(31, Math.floor(ms / json.times.binMs));
        assert.deepEqual(
          counts,
          counts.map((_, bin) => own.filter(([, { best }]) => binOf(best.ms) === bin).length),
        );
      }
      for (const player of Array.from({ length: standings }, () => random.pick(players))) {
        const own = ranked.find(([id]) => id === player.id)?.[1];
        assert.deepEqual(await player.standing(date), {
          best: own ? { ...own.best, tries: own.tries } : null,
          rank: own ? ranked.filter(([, { score }]) => score < own.score).length + 1 : null,
          total: ranked.length,
        });
      }
    },

    /** A new device, and the download, must be given every day that the player played. */
    async checkPlayer(player: (typeof players)[number]) {
      const played = [...days].flatMap(([date, plays]) =>
        plays.has(player.id) ? [{ date, ...plays.get(player.id) }] : [],
      );
      const synced = {};
      for (let after: string | undefined = ''; after !== undefined; ) {
        const { json } = await player.send('POST', '/api/me/sync', {
          since: 0,
          facts: {},
          ...(after && { after }),
        });
        for (const kind in json.facts) synced[kind] = { ...synced[kind], ...json.facts[kind] };
        after = json.next;
      }
      const data = (await player.get('/api/me/data')).json;
      for (const kind of Object.keys(played[0].facts)) {
        const expected = Object.fromEntries(played.map(({ date, facts }) => [date, facts[kind]]));
        assert.deepEqual(synced[kind], expected);
        const stamped = data.fact_pages.flatMap(({ facts }) => Object.entries(facts[kind]));
        assert.deepEqual(Object.fromEntries(stamped.map(([date, [, value]]) => [date, value])), expected);
      }
      const results = [...data.entries, ...data.entry_months, ...data.withheld_entries];
      assert.deepEqual(
        Object.fromEntries(results.map(({ date, ms, tries, firstTry }) => [date, [ms, tries, firstTry]])),
        Object.fromEntries(
          played.map(({ date, best, tries, firstTry }) => [date, [best.ms, tries, firstTry]]),
        ),
      );
    },
  };
}
