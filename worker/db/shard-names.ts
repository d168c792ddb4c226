// How a shard is named: in the Worker's bindings, and in the ids and secrets of the players who live in it.

/** A merge asks every shard, and a request may make 1,000 queries on the paid plan. */
export const MOST_SHARDS = 256;

/** Crockford's base 32, which has no two characters that look alike. Each holds five bits. */
export const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** The random characters of each. Two more follow them and name the shard, unless it is the first. */
export const RANDOM_LENGTHS = { playerId: 12, token: 32, recoveryCode: 16, clubId: 12 } as const;

export type ShardedText = keyof typeof RANDOM_LENGTHS;

export function bindingOf(shard: number): string {
  return shard === 0 ? 'DB' : `DB_${shard}`;
}

/** The first shard has none, so all that was handed out before there were shards still names it. */
export function suffixOf(shard: number): string {
  const { length } = ALPHABET;
  return shard === 0 ? '' : ALPHABET.charAt(Math.floor(shard / length)) + ALPHABET.charAt(shard % length);
}

/** Text that was never handed out gives some shard, which will not know it. */
export function shardOf(kind: ShardedText, text: string): number {
  const [high = 0, low = 0] = [...text.slice(RANDOM_LENGTHS[kind])].map((digit) => ALPHABET.indexOf(digit));
  return Math.max(0, high * ALPHABET.length + low);
}
