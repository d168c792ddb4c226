// The ways into an account: listing them, and ending those that the player no longer trusts.
import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import { compile, type Database, type Orm, rowsOf } from '../db/database.ts';
import { journalOutbox, links, passkeys, players, sessions } from '../db/schema.ts';
import { LIFETIME_MS, RENEWED_AFTER_MS } from './session-cookie.ts';
import { type Claim, ownerOf, type Whereabouts } from './session-queries.ts';
import type { AccessAnswer, ListedDevice, ListedPasskey, WayBack } from './types.ts';

const MOST_LISTED = 50;
/** A device that has been silent for longer may well have been cleared or lost. */
const TRUSTED_FOR_MS = 60 * 86_400_000;

/** Enough of the token's hash to tell a player's sessions apart. */
const DEVICE_ID = sql<string>`lower(hex(substr(${sessions.tokenHash}, 1, 8)))`;

const PLAYER = sql.placeholder('playerId');

const selectCodeSaved = compile<Claim>(sql`select 1 from ${players} where id = ${PLAYER} and is_code_saved`);

const selectPasskeys = compile<Claim>(sql`
  select id, domain, provider, is_synced as isSynced, created_at_ms as createdAtMs, used_at_ms as usedAtMs
  from ${passkeys} where player_id = ${PLAYER} order by created_at_ms`);

const selectSessions = compile<Claim>(sql`
  select ${DEVICE_ID} as id, token_hash = ${sql.placeholder('tokenHash')} as isCurrent, browser, system, is_device as isDevice,
    created_at_ms as createdAtMs, expires_at_ms - ${LIFETIME_MS} as usedFromMs
  from ${sessions} where player_id = ${PLAYER} and expires_at_ms > ${sql.placeholder('nowMs')}
  order by isCurrent desc, usedFromMs desc limit ${MOST_LISTED}`);

/** SQLite gives 0 and 1 for false and true. */
type Stored<Row> = { [Field in keyof Row]: Row[Field] extends boolean ? 0 | 1 : Row[Field] };

/** `here` describes the session that asks. Only a passkey of `domain` is a way back. */
export async function readAccess(
  db: Database,
  claim: Claim,
  here: Whereabouts,
  domain: string,
): Promise<AccessAnswer> {
  const { nowMs } = claim;
  const [saved, keyRows, sessionRows] = await db((orm) =>
    orm.$client.batch([selectCodeSaved, selectPasskeys, selectSessions].map((select) => select(orm, claim))),
  );
  const keys = rowsOf<Stored<ListedPasskey>>(keyRows).map((key) => ({
    ...key,
    isSynced: key.isSynced === 1,
  }));
  const devices = rowsOf<Stored<Omit<ListedDevice, 'usedUntilMs'> & Whereabouts>>(sessionRows).map((row) => ({
    ...row,
    isCurrent: row.isCurrent === 1,
    usedUntilMs: Math.min(nowMs, row.usedFromMs + RENEWED_AFTER_MS),
    ...(row.isCurrent === 1 && { ...here, usedFromMs: nowMs, usedUntilMs: nowMs }),
  }));
  const has: Record<WayBack, boolean> = {
    passkey: keys.some((key) => key.domain === domain),
    device: devices.filter((each) => each.isDevice && nowMs - each.usedFromMs < TRUSTED_FOR_MS).length > 1,
    code: rowsOf(saved).length > 0,
  };
  return {
    passkeys: keys,
    devices: devices.map(({ isDevice, ...listed }) => listed),
    waysBack: (['passkey', 'device', 'code'] as const).filter((way) => has[way]),
  };
}

/** Goes with every way in that is ended, since whoever had that may have made a link. */
export function deleteLinks(orm: Orm, claim: Claim) {
  return orm.delete(links).where(inArray(links.playerId, ownerOf(orm, claim)));
}

const isOtherSession = (orm: Orm, claim: Claim) =>
  and(inArray(sessions.playerId, ownerOf(orm, claim)), ne(sessions.tokenHash, claim.tokenHash));

export async function endDevice(db: Database, claim: Claim, id: string): Promise<void> {
  await db((orm) =>
    orm.batch([
      orm.delete(sessions).where(and(isOtherSession(orm, claim), eq(DEVICE_ID, id))),
      deleteLinks(orm, claim),
    ]),
  );
}

/**
 * One journal entry stands for them all, so that a page of the journal holds it however many they are. They expire before
 * they are deleted, or a trigger would add an entry for each.
 */
function endingOthers(orm: Orm, claim: Claim) {
  const isOther = isOtherSession(orm, claim);
  return [
    orm
      .insert(journalOutbox)
      .select(
        sql`select null, 'others-signed-out', json_array(${sessions.playerId}), ${claim.tokenHash} from ${sessions} where ${isOther} limit 1`,
      ),
    orm.update(sessions).set({ expiresAtMs: 0 }).where(isOther),
    orm.delete(sessions).where(isOther),
    deleteLinks(orm, claim),
  ] as const;
}

export async function endOtherDevices(db: Database, claim: Claim): Promise<void> {
  await db((orm) => orm.batch(endingOthers(orm, claim)));
}

/** Also ends whatever the old code may have opened. Answers false if the claim's own session was ended first. */
export async function replaceRecoveryCode(
  db: Database,
  claim: Claim,
  recoveryHash: string,
): Promise<boolean> {
  const [replaced] = await db((orm) =>
    orm.batch([
      orm
        .update(players)
        .set({ recoveryHash, isCodeSaved: false })
        .where(inArray(players.id, ownerOf(orm, claim)))
        .returning({ id: players.id }),
      ...endingOthers(orm, claim),
    ]),
  );
  return replaced.length > 0;
}

/** Does nothing for a code that has been replaced. */
export async function markCodeSaved(db: Database, id: string, recoveryHash: string): Promise<void> {
  const isUnsaved = and(
    eq(players.id, id),
    eq(players.recoveryHash, recoveryHash),
    eq(players.isCodeSaved, false),
  );
  await db((orm) => orm.update(players).set({ isCodeSaved: true }).where(isUnsaved));
}
