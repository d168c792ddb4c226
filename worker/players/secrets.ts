import { ALPHABET, RANDOM_LENGTHS, shardOf, suffixOf } from '../db/shard-names.ts';

/** Room for the longest code, an invitation, with a space and a dash after each character. */
const LONGEST_TYPED_CODE = 100;

function textOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

function randomText(length: number): string {
  return textOf(crypto.getRandomValues(new Uint8Array(length)));
}

export async function digestOf(text: string): Promise<Uint8Array> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)));
}

/** Random, and told only to its owner and the operator: the write limit counts by the id that a cookie claims. */
export function newPlayerId(shard: number): string {
  return randomText(RANDOM_LENGTHS.playerId) + suffixOf(shard);
}

/** A token that comes with its player's id, as a session's does, need not name a shard. */
export function newToken(shard = 0): string {
  return randomText(RANDOM_LENGTHS.token) + suffixOf(shard);
}

/** A founder's key always gives the same id, which is how a repeated request finds its club. */
export async function newClubId(playerId: string, key = newToken()): Promise<string> {
  const random = textOf((await digestOf(`${playerId}:${key}`)).subarray(0, RANDOM_LENGTHS.clubId));
  return random + suffixOf(shardOf('playerId', playerId));
}

/** A key always gives the same code, which is how a repeated sign-up finds its player. */
export async function newRecoveryCode(shard: number, key = newToken()): Promise<string> {
  const random = textOf((await digestOf(key)).subarray(0, RANDOM_LENGTHS.recoveryCode));
  return (random + suffixOf(shard)).replace(/.{4}(?!$)/g, '$&-');
}

/** Forgives case, width, spaces, dashes of any kind, and O, I or L typed for a digit. Too long a text gives no code. */
export function cleanCode(typed: string): string {
  if (typed.length > LONGEST_TYPED_CODE) return '';
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Dash}\p{Cf}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
}

export function hashRecoveryCode(typed: string): Promise<string> {
  return hashSecret(cleanCode(typed));
}

/** The secrets hold 80 random bits or more, so a slow, salted hash would add nothing. */
export async function hashSecret(secret: string): Promise<string> {
  return btoa(String.fromCharCode(...(await digestOf(secret))));
}
