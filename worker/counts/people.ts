import { parkNumber } from '../../engine/site/calendar.ts';
import { askShards } from '../db/shards.ts';
import type { Scope } from '../http/scope.ts';
import { Memory } from '../runtime/memory.ts';
import { readPeople } from './queries.ts';
import type { PeopleAnswer } from './types.ts';

const FRESH_MS = 15_000;
const REMEMBERED_DAYS = 16;

/** How people did on each closed day. A ranking does without it while the first shard is down. */
export class PeopleCache {
  readonly #memory = new Memory<{ atMs: number; people: PeopleAnswer | undefined }>(REMEMBERED_DAYS);

  async get(scope: Scope, date: string): Promise<PeopleAnswer | undefined> {
    const known = this.#memory.get(date);
    if (known && Math.abs(scope.nowMs - known.atMs) < FRESH_MS) return known.people;
    const loaded = await this.#memory.load(scope, date, async () => {
      const [people] = await askShards(scope.shards, (db) => readPeople(db, parkNumber(date)), [0]);
      return { atMs: scope.nowMs, people };
    });
    return loaded.people;
  }
}
