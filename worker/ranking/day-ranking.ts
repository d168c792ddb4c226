import { DurableObject } from 'cloudflare:workers';
import { acceptsUntilMs, parkNumber } from '../../engine/site/calendar.ts';
import { DatabaseUnavailable } from '../db/retry.ts';
import { askShards, createShards } from '../db/shards.ts';
import type { Env } from '../runtime/env.ts';
import { addCounters, type Counter, countBelow } from './counters.ts';
import { readScoresIn } from './list-queries.ts';
import { sum } from './merge.ts';
import { BIN_SHIFT } from './packed-score.ts';
import { RECIPES, type Recipe, type SummaryName, type SummaryText } from './summaries.ts';

declare module '../runtime/env.ts' {
  interface Env {
    readonly DAY_RANKINGS: DurableObjectNamespace<DayRanking>;
  }
}

const FRESH_MS = 5000;
/** A score that was taken just before its day closed may reach its shard a little after. */
const SETTLED_AFTER_MS = 60_000;
/** Neighbouring bins are fetched together while they hold no more than this, so a small day takes one fetch. */
const ENTRIES_A_FETCH = 20_000;
/** A day is mostly asked for just after it closes. Its copy would otherwise weigh more than the day itself, once folded. */
const KEPT_MS = 7 * 86_400_000;

interface Gathered<Part> {
  readonly parts: readonly Part[];
  readonly isWhole: boolean;
  readonly text: SummaryText;
}

interface Gathering {
  readonly atMs: number;
  readonly result: Promise<Gathered<unknown>>;
}

interface ExactPlace {
  readonly better: number;
  readonly total: number;
}

/**
 * One for each day, used when there are several shards. It asks them all on behalf of every Worker, at most once in
 * five seconds and only while someone asks it. All that it holds, in memory or in storage, is a copy of their rows.
 */
export class DayRanking extends DurableObject<Env> {
  readonly #shards = createShards(Date.now)(this.env);
  readonly #sql = this.ctx.storage.sql;
  readonly #gatherings = new Map<SummaryName, Gathering>();
  readonly #bins = new WeakMap<object, Counter[]>();
  #fetching: Promise<unknown> = Promise.resolve();

  async summary(date: string, name: SummaryName, nowMs: number): Promise<SummaryText> {
    return (await this.#gather<unknown>(date, name, RECIPES[name], nowMs)).text;
  }

  /** A score's exact place on a day that has closed. There is none while a shard is down. */
  async place(date: string, score: number, nowMs: number): Promise<ExactPlace | undefined> {
    const gathered = await this.#gather(date, 'ranking', RECIPES.ranking, nowMs);
    if (!gathered.isWhole) return undefined;
    const bins = this.#bins.get(gathered) ?? addCounters(gathered.parts.map((part) => part.bins));
    this.#bins.set(gathered, bins);

    this.#sql.exec(
      'create table if not exists bins (bin integer primary key, count integer, read_at_ms integer, scores text)',
    );
    this.#forgetBinsUnless(sum(gathered.parts.map((part) => part.lastAction)));
    const bin = Math.floor(score / 2 ** BIN_SHIFT);
    const own = bins.find(([each]) => each === bin);
    const scores = own ? await this.#scoresIn(date, own, bins, gathered.text.readAtMs) : [];
    return (
      scores && {
        better: countBelow(bins, bin) + countBelow(scores, score),
        total: sum(bins.map(([, count]) => count)),
      }
    );
  }

  override alarm(): void {
    this.#sql.exec('delete from bins');
  }

  /** A shard that is down keeps the part that it last gave. */
  #gather<Part>(
    date: string,
    name: SummaryName,
    recipe: Recipe<object, Part>,
    nowMs: number,
  ): Promise<Gathered<Part>> {
    const last = this.#gatherings.get(name);
    const before = last?.result as Promise<Gathered<Part>> | undefined;
    const closesMs = acceptsUntilMs(date);
    const hasClosedSince = last && last.atMs < closesMs && nowMs >= closesMs;
    if (last && before && Math.abs(nowMs - last.atMs) < FRESH_MS && !hasClosedSince) return before;

    const gather = async (): Promise<Gathered<Part>> => {
      const answers = await askShards(this.#shards, (db) => recipe.read(db, parkNumber(date)));
      const earlier = (await before?.catch(() => undefined))?.parts;
      if (!earlier && answers.every((part) => !part)) throw new DatabaseUnavailable('No shard answered');
      const parts = answers.map((part, shard) => part ?? earlier?.[shard] ?? recipe.nothing);
      const isWhole = answers.every(Boolean);
      const json = JSON.stringify({ ...recipe.merge(parts), ...(!isWhole && { provisional: true }) });
      return { parts, isWhole, text: { json, readAtMs: nowMs } };
    };
    const result = gather();
    this.#gatherings.set(name, { atMs: nowMs, result });
    return result;
  }

  /** An undone bar can give a bin back its count with other scores, so the stored bins go when the operator acts. */
  #forgetBinsUnless(lastAction: number): void {
    const { kv } = this.ctx.storage;
    if ((kv.get('lastAction') ?? 0) === lastAction) return;
    this.#sql.exec('delete from bins');
    kv.put('lastAction', lastAction);
  }

  /**
   * How many entries have each score of a bin. It is fetched once and stored. Between the operator's actions a closed day
   * only loses entries, so a stored bin is right for as long as it has as many as the shards count.
   */
  async #scoresIn(
    date: string,
    own: Counter,
    bins: readonly Counter[],
    readAtMs: number,
  ): Promise<Counter[] | undefined> {
    const trustedFromMs = Math.min(readAtMs, acceptsUntilMs(date) + SETTLED_AFTER_MS);
    const stored = ([bin, count]: Counter): string | undefined =>
      this.#sql
        .exec<{ scores: string }>(
          'select scores from bins where bin = ? and count = ? and read_at_ms >= ?',
          bin,
          count,
          trustedFromMs,
        )
        .toArray()[0]?.scores;

    const fetchMissing = async (): Promise<void> => {
      if (stored(own)) return;
      await this.#fetchBins(
        date,
        neighboursOf(own, bins, (bin) => !stored(bin)),
        readAtMs,
      );
    };
    // One fetch at a time, so that those who wait find what it stored.
    if (!stored(own)) {
      this.#fetching = this.#fetching.then(fetchMissing, fetchMissing);
      await this.#fetching;
    }
    const json = stored(own);
    return json === undefined ? undefined : JSON.parse(json);
  }

  async #fetchBins(date: string, bins: readonly Counter[], readAtMs: number): Promise<void> {
    const numbers = bins.map(([bin]) => bin);
    const parts = await askShards(this.#shards, (db) =>
      readScoresIn(db, parkNumber(date), Math.min(...numbers), Math.max(...numbers)),
    );
    if (!parts.every((part) => part !== undefined)) return;
    const byBin = Map.groupBy(addCounters(parts), ([score]) => Math.floor(score / 2 ** BIN_SHIFT));
    for (const [bin, count] of bins) {
      const scores = JSON.stringify(byBin.get(bin) ?? []);
      this.#sql.exec('insert or replace into bins values (?, ?, ?, ?)', bin, count, readAtMs, scores);
    }
    await this.ctx.storage.setAlarm(Date.now() + KEPT_MS);
  }
}

/** A bin with as many of those beside it as are wanted and fit in one fetch. */
function neighboursOf(
  own: Counter,
  bins: readonly Counter[],
  isWanted: (bin: Counter) => boolean,
): Counter[] {
  const at = bins.indexOf(own);
  const chosen = [own];
  let room = ENTRIES_A_FETCH - own[1];
  for (const side of [bins.slice(0, at).reverse(), bins.slice(at + 1)]) {
    for (const bin of side) {
      if (bin[1] > room || !isWanted(bin)) break;
      chosen.push(bin);
      room -= bin[1];
    }
  }
  return chosen;
}
