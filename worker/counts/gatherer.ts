import { DurableObject } from 'cloudflare:workers';
import { parkNumber } from '../../engine/site/calendar.ts';
import { createShards } from '../db/shards.ts';
import type { Env } from '../runtime/env.ts';
import { tolerate } from '../runtime/log.ts';
import { readTotals, writeTotals } from './queries.ts';
import { addTotals, type DayTotals, NO_TOTALS } from './totals.ts';

declare module '../runtime/env.ts' {
  interface Env {
    readonly COUNT_GATHERERS: DurableObjectNamespace<CountGatherer>;
  }
}

/** What outlasts the object's memory. */
interface Kept {
  /** The gatherer's own, which names its rows. */
  number: number;
  writtenAtMs: number;
  /** By date, a whole row that D1 has yet to confirm. */
  readonly unwritten: Map<string, DayTotals>;
}

/**
 * Adds batches up in memory, keeps the sums in its own storage once they have gathered for some seconds, and writes them to
 * D1 every few minutes. A row written for each batch would cost more than counting may, so a restart loses those seconds.
 */
export class CountGatherer extends DurableObject<Env> {
  readonly #db = createShards(Date.now)(this.env).at(0);
  readonly #kept: Kept = this.ctx.storage.kv.get<Kept>('kept') ?? {
    number: 0,
    writtenAtMs: 0,
    unwritten: new Map(),
  };
  /** By date, what has come and is not kept yet. */
  readonly #gathered = new Map<string, DayTotals>();
  #isGathering = false;

  async add(number: number, days: Map<string, DayTotals>): Promise<void> {
    this.#kept.number = number;
    for (const [date, totals] of days) {
      this.#gathered.set(date, addTotals(this.#gathered.get(date) ?? NO_TOTALS, totals));
    }
    if (this.#isGathering) return;
    this.#isGathering = true;
    await this.ctx.storage.setAlarm(Date.now() + Number(this.env.COUNTS_GATHER_MS));
  }

  override async alarm(): Promise<void> {
    const kept = this.#kept;
    const writeMs = Number(this.env.COUNTS_WRITE_MS);
    this.#isGathering = true;
    for (const date of [...this.#gathered.keys()]) await tolerate('counts-failed', () => this.#keep(date));
    if (Date.now() >= kept.writtenAtMs + writeMs) {
      kept.writtenAtMs = Date.now();
      for (const [date, totals] of kept.unwritten)
        await tolerate('counts-failed', () => this.#write(date, totals));
    }

    this.#isGathering = this.#gathered.size > 0;
    const soonMs = Date.now() + Number(this.env.COUNTS_GATHER_MS);
    if (this.#isGathering) await this.ctx.storage.setAlarm(soonMs);
    else if (kept.unwritten.size > 0)
      await this.ctx.storage.setAlarm(Math.max(soonMs, kept.writtenAtMs + writeMs));
  }

  async #keep(date: string): Promise<void> {
    const { unwritten, number } = this.#kept;
    const before = unwritten.get(date) ?? (await readTotals(this.#db, parkNumber(date), number));
    unwritten.set(date, addTotals(before, this.#gathered.get(date) ?? NO_TOTALS));
    this.#gathered.delete(date);
    this.ctx.storage.kv.put('kept', this.#kept);
  }

  async #write(date: string, totals: DayTotals): Promise<void> {
    await writeTotals(this.#db, parkNumber(date), this.#kept.number, totals);
    this.#kept.unwritten.delete(date);
    this.ctx.storage.kv.put('kept', this.#kept);
  }
}
