/** Crockford's base 32, which has no two characters that look alike. Each holds five bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

const PLAYER_ID_LENGTH = 12;
const TOKEN_LENGTH = 32;
const RECOVERY_CODE_LENGTH = 16;

function randomText(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** Random, and told only to its owner and the operator: the write limit counts by the id that a cookie claims. */
export function newPlayerId(): string {
  return randomText(PLAYER_ID_LENGTH);
}

export function newToken(): string {
  return randomText(TOKEN_LENGTH);
}

export function newRecoveryCode(): string {
  return randomText(RECOVERY_CODE_LENGTH).replace(/.{4}(?!$)/g, '$&-');
}

/** Forgives case, width, spaces, dashes of any kind, and O, I or L typed for a digit. */
export function hashRecoveryCode(typed: string): Promise<string> {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Dash}\p{Cf}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  return hashSecret(code);
}

/** The secrets hold 80 random bits or more, so a slow, salted hash would add nothing. */
export async function hashSecret(secret: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(secret));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}
