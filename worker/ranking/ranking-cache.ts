import { parkNumber } from '../../engine/park/calendar.ts';
import { readRanking, readTopRuns } from '../db/rankings.ts';
import { tolerate } from '../log.ts';
import { Memory } from '../memory.ts';
import type { Scope } from '../scope.ts';

const FRESH_MS = 15_000;
const REMEMBERED_LISTS = 16;
const EXPIRY_HEADER = 'X-Expires-At-Ms';

const READERS = {
  ranking: readRanking,
  runs: async (db: Scope['db'], day: number) => ({ runs: await readTopRuns(db, day) }),
};

export type List = keyof typeof READERS;

export interface CachedList {
  readonly json: string;
  /** Set when D1 was read, and the same in every layer, so that the layers' lifetimes do not add up. */
  readonly expiresAtMs: number;
}

/** A day's public lists: from the isolate, then from the data centre's cache, then from D1. */
export class RankingCache {
  readonly #memory = new Memory<CachedList>(REMEMBERED_LISTS);

  get(scope: Scope, url: string, date: string, list: List): CachedList | Promise<CachedList> {
    const path = pathOf(date, list);
    const known = this.#memory.get(path);
    if (known && isFresh(known, scope)) return known;
    return this.#memory.load(scope, path, async () => {
      const key = new URL(path, url).href;
      const shared = await tolerate('edge-cache-failed', () => readShared(key));
      if (shared && isFresh(shared, scope)) return shared;

      const json = JSON.stringify(await READERS[list](scope.db, parkNumber(date)));
      const cached = { json, expiresAtMs: scope.nowMs + FRESH_MS };
      await tolerate('edge-cache-failed', () => writeShared(key, cached));
      return cached;
    });
  }

  /**
   * So that players see their own change at once. Only what this isolate has served is dropped, which costs nothing
   * when it is nothing; every other copy runs out within 15 s.
   */
  async drop(url: string, date?: string): Promise<void> {
    const paths = this.#memory.keys().filter((path) => !date || path === pathOf(date, 'ranking'));
    await Promise.all(
      paths.map(async (path) => {
        await tolerate('edge-cache-failed', () => caches.default.delete(new URL(path, url).href));
        this.#memory.forget(path);
      }),
    );
  }
}

function pathOf(date: string, list: List): string {
  return `/api/daily/${date}/${list}`;
}

function isFresh({ expiresAtMs }: CachedList, { nowMs }: Scope): boolean {
  return nowMs < expiresAtMs && expiresAtMs - nowMs <= FRESH_MS;
}

async function readShared(key: string): Promise<CachedList | undefined> {
  const response = await caches.default.match(key);
  return (
    response && { json: await response.text(), expiresAtMs: Number(response.headers.get(EXPIRY_HEADER)) }
  );
}

function writeShared(key: string, { json, expiresAtMs }: CachedList): Promise<void> {
  const headers = { 'Cache-Control': `max-age=${FRESH_MS / 1000}`, [EXPIRY_HEADER]: String(expiresAtMs) };
  return caches.default.put(key, new Response(json, { headers }));
}
