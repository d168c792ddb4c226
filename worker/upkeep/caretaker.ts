import { DurableObject } from 'cloudflare:workers';
import { dailyLevel } from '../../engine/park/daily.ts';
import { settleQuietClubs } from '../clubs/settling.ts';
import { deleteEndedClubs, vacateSeats } from '../clubs/vacating.ts';
import { runIn } from '../db/database.ts';
import { createShards } from '../db/shards.ts';
import type { Scope } from '../http/scope.ts';
import { forgetOldPages, keepJournal, storeInJournal } from '../players/journal.ts';
import { JOURNAL_PREFIX, type JournalPage, readJournalKey } from '../players/journal-pages.ts';
import { readPlayerData } from '../privacy/queries.ts';
import { COUNTED_AT_ONCE, countScores } from '../ranking/counters.ts';
import type { Env } from '../runtime/env.ts';
import { tolerate } from '../runtime/log.ts';
import { quotaDayOf, REQUESTS_A_SAMPLE, SHED_KEY, type ShedNotice, shedAfter } from './shedding.ts';
import { tendShard } from './tending.ts';

declare module '../runtime/env.ts' {
  interface Env {
    readonly CARETAKERS: DurableObjectNamespace<Caretaker>;
  }
}

/** Each asks every shard several times, so each has a call, and a call's 50 queries, to itself. */
export const CLUB_CHORES = { vacateSeats, deleteEndedClubs, settleQuietClubs };

const JOURNAL_RETRY_MS = 60_000;
const PAGES_A_RETRY = 40;

interface Tally {
  readonly day: number;
  readonly requests: number;
  readonly yesterday: number;
  /** How many things KV says to shed. */
  readonly told: number;
}

/**
 * One for each shard. On the free plan a request or a cron run has 10 ms of CPU, and an object has 30 s, so whatever
 * takes longer is done here. The first shard's also does what belongs to no shard.
 */
export class Caretaker extends DurableObject<Env> {
  readonly #shards = createShards(Date.now)(this.env);
  readonly #kv = this.ctx.storage.kv;

  /** As JSON. */
  makeBoard(date: string): string {
    return JSON.stringify(dailyLevel(date));
  }

  async tend(shard: number, nowMs: number): Promise<void> {
    const scope = this.#scope(nowMs);
    await this.alarm();
    await keepJournal(scope, shard);
    await forgetOldPages(scope, shard);
    const { requests, yesterday } = this.#tally(nowMs);
    await tendShard(scope, shard, Math.max(requests, yesterday));
  }

  tendClubs(chore: keyof typeof CLUB_CHORES, nowMs: number): Promise<void> {
    return CLUB_CHORES[chore](this.#scope(nowMs));
  }

  /** Several submissions may ask before the first is answered, and only the first has anything counted. */
  async count(shard: number, day: number): Promise<void> {
    await runIn(this.#shards.at(shard))(countScores(day, COUNTED_AT_ONCE));
  }

  /** Years of progress must be unpacked for it. */
  playerData(playerId: string): Promise<string> {
    return readPlayerData(this.#shards.of(playerId), playerId);
  }

  async addSample(nowMs: number): Promise<void> {
    const before = this.#tally(nowMs);
    const tally = { ...before, requests: before.requests + REQUESTS_A_SAMPLE };
    this.#kv.put('tally', tally);
    const notice: ShedNotice = { day: tally.day, shed: shedAfter(tally.requests) };
    if (notice.shed.length === tally.told) return;
    await this.env.BOARDS.put(SHED_KEY, JSON.stringify(notice));
    this.#kv.put('tally', { ...this.#tally(nowMs), told: notice.shed.length });
  }

  /** Keeps a page that KV refused safe from the loss of its shard, and offers it again each minute. */
  async holdForJournal(page: JournalPage): Promise<void> {
    this.#kv.put(page.key, page.text);
    if ((await this.ctx.storage.getAlarm()) === null) await this.#retryLater();
  }

  override async alarm(): Promise<void> {
    const held = () => [...this.#kv.list<string>({ prefix: JOURNAL_PREFIX, limit: PAGES_A_RETRY })];
    await tolerate('journal-write-failed', async () => {
      // They go as one page, under the key of the latest change, so that a day's backlog spares the next day's writes.
      const pages = held().sort(([a], [b]) => readJournalKey(b).lastSeq - readJournalKey(a).lastSeq);
      if (!pages[0]) return;
      await storeInJournal(this.env, {
        key: pages[0][0],
        text: JSON.stringify(pages.flatMap(([, text]) => JSON.parse(text))),
      });
      for (const [key] of pages) this.#kv.delete(key);
    });
    if (held().length > 0) await this.#retryLater();
  }

  #retryLater(): Promise<void> {
    return this.ctx.storage.setAlarm(Date.now() + JOURNAL_RETRY_MS);
  }

  #tally(nowMs: number): Tally {
    const [day, last] = [quotaDayOf(nowMs), this.#kv.get<Tally>('tally')];
    // A sample from just before midnight may arrive after one from just after.
    if (last && [day, day + 1].includes(last.day)) return last;
    return { day, requests: 0, yesterday: last?.day === day - 1 ? last.requests : 0, told: 0 };
  }

  #scope(nowMs: number): Scope {
    const shards = this.#shards;
    const defer = (work: Promise<unknown>) => this.ctx.waitUntil(work);
    return { ...this.env, shards, db: shards.at(0), nowMs, defer };
  }
}
