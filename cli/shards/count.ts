// How many shards there are, for a local server and a deployment alike. The first shard remembers it.
import { InvalidArgumentError } from 'commander';
import { MOST_SHARDS } from '../../worker/db/shard-names.ts';
import { SetupError, type WorkerConfig } from '../package/config.ts';

export const REMEMBERED_SHARDS = "select cast(value as integer) as count from settings where name = 'shards'";

export function rememberShards(count: number): string {
  return `insert or replace into settings (name, value) values ('shards', '${count}')`;
}

export function databaseNameOf({ d1_databases: [first] }: WorkerConfig, shard: number): string {
  return shard === 0 ? first.database_name : `${first.database_name}-${shard}`;
}

export function parseShards(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_SHARDS) return Number(text);
  throw new InvalidArgumentError(`The shards are a whole number from 1 to ${MOST_SHARDS}.`);
}

export function chooseShards(existing: number, asked = existing): number {
  if (asked >= existing) return asked;
  throw new SetupError(
    `There are ${existing} shards, and ${asked} would lose the players who live in the others. Leave out --shards, or give ${existing} or more.`,
  );
}
