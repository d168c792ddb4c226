import { DurableObject } from 'cloudflare:workers';
import { capacityOf, ROOM } from '../db/room.ts';
import { askShards, createShards } from '../db/shards.ts';
import type { Scope } from '../http/scope.ts';
import type { Env } from '../runtime/env.ts';
import { tolerate } from '../runtime/log.ts';
import { Challenges } from './challenges.ts';
import { hashSecret } from './secrets.ts';

declare module '../runtime/env.ts' {
  interface Env {
    readonly REGISTRAR: DurableObjectNamespace<Registrar>;
  }
}

const DAY_MS = 86_400_000;
const KEYS_KEPT_MS = 30 * DAY_MS;
const SIZES_FRESH_MS = 10_000;
/** Shards whose sizes differ by less than about this take new players evenly. */
const SLACK = { share: 0.02, bytes: 16 * 1024 };

interface Weighing {
  readonly atMs: number;
  readonly weights: Promise<number[]>;
}

/**
 * Chooses the shard of each new player, and remembers it by the sign-up's key, so that a second try reaches the same
 * player however the shards have changed. If it forgets, such a try leaves an empty player behind, and no more.
 */
export class Registrar extends DurableObject<Env> {
  readonly #shards = createShards(Date.now)(this.env);
  readonly #sql = this.ctx.storage.sql;
  readonly #challenges = new Challenges(this.ctx.storage);
  #weighing: Weighing | undefined;
  /** How far each shard is behind its share of new players. */
  readonly #owed: number[] = [];

  constructor(state: DurableObjectState, env: Env) {
    super(state, env);
    this.#sql.exec(
      'create table if not exists keys (day integer, hash text, shard integer, primary key (day, hash)) without rowid',
    );
  }

  /**
   * While a deployment spreads, the Worker that asks may have fewer shards than this object. `full` is a shard that
   * has just refused this sign-up for want of room.
   */
  async place(keyHash: string | undefined, shards: number, nowMs: number, full?: number): Promise<number> {
    const weights = (await this.#weigh(nowMs))
      .slice(0, shards)
      .map((weight, shard) => (shard === full ? 0 : weight));
    if (keyHash === undefined) return this.#next(weights);

    // Ordered by day, the table needs no second index to forget by, and an index would double the rows written.
    const today = Math.floor(nowMs / DAY_MS);
    const days = Array.from({ length: KEYS_KEPT_MS / DAY_MS + 1 }, (_, ago) => today - ago);
    const [known] = this.#sql.exec<{ day: number; shard: number }>(
      `select day, shard from keys where day in (${days}) and hash = ?`,
      keyHash,
    );
    if (known && known.shard !== full) return known.shard;
    const shard = this.#next(weights);
    this.#sql.exec('insert or replace into keys values (?, ?, ?)', known?.day ?? today, keyHash, shard);
    this.#sql.exec(
      'delete from keys where (day, hash) in (select day, hash from keys where day < ? limit 2)',
      days.at(-1),
    );
    return shard;
  }

  issueChallenge(nowMs: number): Promise<string> {
    return this.#challenges.issue(nowMs);
  }

  spendChallenge(challenge: string, nowMs: number): Promise<boolean> {
    return this.#challenges.spend(challenge, nowMs);
  }

  /**
   * A shard weighs as much as it is emptier than the fullest, and nothing while it is down or full. One that is filling
   * keeps its room for the players that it has, as long as another has more.
   */
  #weigh(nowMs: number): Promise<number[]> {
    if (!this.#weighing || Math.abs(nowMs - this.#weighing.atMs) >= SIZES_FRESH_MS) {
      const asked = askShards(this.#shards, (db) =>
        db((orm) => orm.$client.prepare('select 1 from full_mark').all()),
      );
      const weights = asked.then((answers) => {
        const open = answers.map((answer) =>
          answer?.results.length === 0 ? answer.meta.size_after : undefined,
        );
        const hasRoom = (size?: number) =>
          size !== undefined && size < ROOM.newcomers * capacityOf(this.env, size).capacityBytes;
        const sizes = open.some(hasRoom) ? open.map((size) => (hasRoom(size) ? size : undefined)) : open;
        const fullest = Math.max(...sizes.map((size) => size ?? 0));
        const slack = Math.max(SLACK.bytes, SLACK.share * fullest);
        return sizes.map((size) => (size === undefined ? 0 : fullest - size + slack));
      });
      this.#weighing = { atMs: nowMs, weights };
    }
    return this.#weighing.weights;
  }

  /** Deals players out in proportion to the weights, with none of the clumps that chance would make. */
  #next(weights: readonly number[]): number {
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    if (total === 0) return 0;
    const owed = weights.map((weight, shard) =>
      weight === 0 ? -1 : (this.#owed[shard] ?? 0) + weight / total,
    );
    const chosen = owed.indexOf(Math.max(...owed));
    owed.forEach((share, shard) => {
      this.#owed[shard] = weights[shard] === 0 ? 0 : share - Number(shard === chosen);
    });
    return chosen;
  }
}

/** The shard for a sign-up. Without the registrar it goes by the key, which a second try repeats. */
export async function placePlayer(
  { REGISTRAR, REGION, shards, nowMs }: Scope,
  key: string | undefined,
  full?: number,
): Promise<number> {
  const keyHash = key && (await hashSecret(`registrar:${key}`));
  const placed = await tolerate('registrar-failed', () =>
    REGISTRAR.getByName('registrar', { locationHint: REGION }).place(keyHash, shards.count, nowMs, full),
  );
  const chance = key ? Number.parseInt(key.slice(0, 2), 16) / 256 : Math.random();
  return placed ?? Math.floor(chance * shards.count);
}
