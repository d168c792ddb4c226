// How many shards there are, for a local server and a deployment alike. The first shard remembers it.
import { eq } from 'drizzle-orm';
import { settings } from '../../worker/db/schema.ts';
import { SetupError } from '../errors.ts';
import type { WorkerConfig } from '../package/config.ts';
import type { Orm } from './orm.ts';

export async function rememberedShards(first: Orm): Promise<number> {
  const stored = await first.select().from(settings).where(eq(settings.name, 'shards')).get();
  return Number(stored?.value ?? 1);
}

export async function rememberShards(first: Orm, count: number): Promise<void> {
  const value = String(count);
  await first
    .insert(settings)
    .values({ name: 'shards', value })
    .onConflictDoUpdate({ target: settings.name, set: { value } });
}

export function databaseNameOf({ d1_databases: [first] }: WorkerConfig, shard: number): string {
  return shard === 0 ? first.database_name : `${first.database_name}-${shard}`;
}

export function chooseShards(existing: number, asked = existing): number {
  if (asked >= existing) return asked;
  throw new SetupError(
    `There are ${existing} shards, and ${asked} would lose the players who live in the others. Leave out --shards, or give ${existing} or more.`,
  );
}
