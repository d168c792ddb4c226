import { parkNumber } from '../../engine/site/calendar.ts';
import { DatabaseUnavailable } from '../db/retry.ts';
import type { Json } from '../http/answers.ts';
import type { Scope } from '../http/scope.ts';
import { causeOf, tolerate } from '../runtime/log.ts';
import { Memory } from '../runtime/memory.ts';
import { RECIPES, type Recipe, type Summaries, type SummaryName, type SummaryText } from './summaries.ts';

const FRESH_MS = 15_000;
/** Two machines' clocks may differ by this much. A copy from further in the future is from a clock that was wrong. */
const CLOCK_SLACK_MS = 5000;
const REMEMBERED = 32;
const EXPIRY_HEADER = 'X-Expires-At-Ms';

export interface Cached<Text extends string = string> {
  readonly json: Text;
  /** Counted from when D1 was read, and the same in every layer, so that the layers' lifetimes do not add up. */
  readonly expiresAtMs: number;
}

/** A day's summaries: from the isolate, then from the data centre's cache, then from the shards. */
export class RankingCache {
  readonly #memory = new Memory<Cached>(REMEMBERED);

  /** With `renewWithinMs`, a copy that is about to expire is replaced in the background, so that nobody waits. */
  async get<Name extends SummaryName>(
    scope: Scope,
    url: string,
    date: string,
    name: Name,
    renewWithinMs = 0,
  ): Promise<Cached<Json<Summaries[Name]>>> {
    const path = pathOf(date, name);
    const lasts = ({ expiresAtMs }: Cached, ms: number): boolean =>
      scope.nowMs + ms < expiresAtMs && expiresAtMs - scope.nowMs <= FRESH_MS + CLOCK_SLACK_MS;
    const known = this.#memory.get(path);
    if (known && lasts(known, renewWithinMs)) return known;

    const loading = this.#memory.load(scope, path, async () => {
      const key = new URL(path, url).href;
      const shared = await tolerate('edge-cache-failed', () => readShared(key));
      if (shared && lasts(shared, renewWithinMs)) return shared;

      const { json, readAtMs } = await summarize(scope, date, name);
      const cached = { json, expiresAtMs: readAtMs + FRESH_MS };
      await tolerate('edge-cache-failed', () => writeShared(key, cached));
      return cached;
    });
    return known && lasts(known, 0) ? known : loading;
  }

  /** The copy that this isolate last had, however old. */
  last<Name extends SummaryName>(date: string, name: Name): Cached<Json<Summaries[Name]>> | undefined {
    return this.#memory.get(pathOf(date, name));
  }

  /**
   * Lets players see their own change sooner: with one shard, at once. It drops only the lists that this isolate holds,
   * so it usually costs nothing. Every other copy expires within 15 s.
   */
  async drop(url: string, date?: string): Promise<void> {
    const isDropped = (path: string): boolean =>
      date ? path.startsWith(pathOf(date, 'ranking')) : !path.endsWith('/curve');
    await Promise.all(
      this.#memory
        .keys()
        .filter(isDropped)
        .map(async (path) => {
          await tolerate('edge-cache-failed', () => caches.default.delete(new URL(path, url).href));
          this.#memory.forget(path);
        }),
    );
  }
}

/** A lone shard's part is the whole, so no object need be woken to share the asking. */
async function summarize(
  { DAY_RANKINGS, REGION, shards, db, nowMs }: Scope,
  date: string,
  name: SummaryName,
): Promise<SummaryText> {
  if (shards.count === 1) {
    const recipe: Recipe<object> = RECIPES[name];
    return { json: JSON.stringify(recipe.merge([await recipe.read(db, parkNumber(date))])), readAtMs: nowMs };
  }
  try {
    return await DAY_RANKINGS.getByName(date, { locationHint: REGION }).summary(date, name, nowMs);
  } catch (error) {
    throw new DatabaseUnavailable(causeOf(error));
  }
}

function pathOf(date: string, name: SummaryName): string {
  return `/api/daily/${date}/${name}`;
}

async function readShared(key: string): Promise<Cached | undefined> {
  const response = await caches.default.match(key);
  return (
    response && { json: await response.text(), expiresAtMs: Number(response.headers.get(EXPIRY_HEADER)) }
  );
}

function writeShared(key: string, { json, expiresAtMs }: Cached): Promise<void> {
  const headers = { 'Cache-Control': `max-age=${FRESH_MS / 1000}`, [EXPIRY_HEADER]: String(expiresAtMs) };
  return caches.default.put(key, new Response(json, { headers }));
}
