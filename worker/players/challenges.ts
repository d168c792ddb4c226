// A passkey signs a challenge. Anyone may ask for one, so giving it stores nothing: it carries its own deadline, under a
// seal. Only a challenge that a passkey has answered is stored, until that deadline, so that it works once.
import { utils } from '@passwordless-id/webauthn';
import { newToken } from './secrets.ts';

const LIFETIME_MS = 5 * 60_000;
/** Servers' clocks differ a little, and none may find a challenge both fresh and forgotten. */
const KEPT_LONGER_MS = 60_000;
/** A deadline, a random token and their seal. Each is whole groups of base64url, which a browser hands back unchanged. */
const CHALLENGE = /^((\d{16})[0-9A-Z]{32})([\w-]{64})$/;
const SEAL = { name: 'HMAC', hash: 'SHA-384' };

/** Lives in a Durable Object, so no backup holds its key and no restore makes it forget. */
export class Challenges {
  readonly #sql: SqlStorage;
  #key: Promise<CryptoKey> | undefined;

  constructor({ sql }: DurableObjectStorage) {
    this.#sql = sql;
  }

  async issue(nowMs: number): Promise<string> {
    const text = String(nowMs + LIFETIME_MS).padStart(16, '0') + newToken();
    return text + utils.toBase64url(await crypto.subtle.sign(SEAL, await this.#open(), utils.toBuffer(text)));
  }

  /** Answers whether the challenge is ours, fresh and unused. After this it is used. */
  async spend(challenge: string, nowMs: number): Promise<boolean> {
    const [, text, deadline, seal] = CHALLENGE.exec(challenge) ?? [];
    if (!text || !seal || Number(deadline) <= nowMs) return false;
    const key = await this.#open();
    if (!(await crypto.subtle.verify(SEAL, key, utils.parseBase64url(seal), utils.toBuffer(text))))
      return false;
    this.#sql.exec('delete from spent_challenges where deadline_ms < ?', nowMs - KEPT_LONGER_MS);
    const spent = 'insert or ignore into spent_challenges values (?, ?) returning 1';
    return this.#sql.exec(spent, Number(deadline), text).toArray().length > 0;
  }

  #open(): Promise<CryptoKey> {
    if (this.#key) return this.#key;
    this.#sql.exec(`
      create table if not exists challenge_key (secret text);
      create table if not exists spent_challenges (deadline_ms integer, text text, primary key (deadline_ms, text)) without rowid`);
    this.#sql.exec(
      'insert into challenge_key select ? where not exists (select 1 from challenge_key)',
      newToken(),
    );
    const { secret } = this.#sql.exec<{ secret: string }>('select secret from challenge_key').one();
    this.#key = crypto.subtle.importKey('raw', utils.toBuffer(secret), SEAL, false, ['sign', 'verify']);
    return this.#key;
  }
}
