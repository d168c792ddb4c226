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

/**
 * Adds batches up in memory, and writes each day's row once they have gathered for some seconds. A row written for
 * each batch, even to this object's own storage, would cost more than counting may. So a restart loses those seconds.
 */
export class CountGatherer extends DurableObject<Env> {
  readonly #db = createShards(Date.now)(this.env).at(0);
  #number = 0;
  /** By date, what has come since the last write began. */
  readonly #gathered = new Map<string, DayTotals>();
  /** By date, a whole row that D1 has yet to confirm. */
  readonly #unwritten = new Map<string, DayTotals>();
  #isAlarmSet = false;

  /** `number` is this gatherer's own, which names its rows. */
  async add(number: number, days: Map<string, DayTotals>): Promise<void> {
    this.#number = number;
    for (const [date, totals] of days) {
      this.#gathered.set(date, addTotals(this.#gathered.get(date) ?? NO_TOTALS, totals));
    }
    await this.#setAlarm();
  }

  override async alarm(): Promise<void> {
    for (const date of new Set([...this.#unwritten.keys(), ...this.#gathered.keys()])) {
      await tolerate('counts-failed', () => this.#write(date));
    }
    this.#isAlarmSet = false;
    if (this.#gathered.size + this.#unwritten.size > 0) await this.#setAlarm();
  }

  async #write(date: string): Promise<void> {
    const day = parkNumber(date);
    const before = this.#unwritten.get(date) ?? (await readTotals(this.#db, day, this.#number));
    const totals = addTotals(before, this.#gathered.get(date) ?? NO_TOTALS);
    this.#gathered.delete(date);
    this.#unwritten.set(date, totals);
    await writeTotals(this.#db, day, this.#number, totals);
    this.#unwritten.delete(date);
  }

  async #setAlarm(): Promise<void> {
    if (this.#isAlarmSet) return;
    this.#isAlarmSet = true;
    await this.ctx.storage.setAlarm(Date.now() + Number(this.env.COUNTS_GATHER_MS));
  }
}
