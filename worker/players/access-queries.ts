// The ways into an account: listing them, and ending those that the player no longer trusts.
import { and, desc, eq, gt, inArray, ne, sql } from 'drizzle-orm';
import type { Database, Orm } from '../db/database.ts';
import { journalOutbox, links, passkeys, players, sessions } from '../db/schema.ts';
import { LIFETIME_MS, RENEWED_AFTER_MS } from './session-cookie.ts';
import { type Claim, ownerOf, type Whereabouts } from './session-queries.ts';
import type { AccessAnswer, WayBack } from './types.ts';

const MOST_LISTED = 50;
/** A device that has been silent for longer may well have been cleared or lost. */
const TRUSTED_FOR_MS = 60 * 86_400_000;

/** Enough of the token's hash to tell a player's sessions apart. */
const DEVICE_ID = sql<string>`lower(hex(substr(${sessions.tokenHash}, 1, 8)))`;

/** `here` describes the session that asks. Only a passkey of `domain` is a way back. */
export async function readAccess(
  db: Database,
  { playerId, tokenHash, nowMs }: Claim,
  here: Whereabouts,
  domain: string,
): Promise<AccessAnswer> {
  const [[player], keys, live] = await db((orm) =>
    orm.batch([
      orm.select({ isCodeSaved: players.isCodeSaved }).from(players).where(eq(players.id, playerId)),
      orm.select().from(passkeys).where(eq(passkeys.playerId, playerId)).orderBy(passkeys.createdAtMs),
      orm
        .select({ id: DEVICE_ID, row: sessions })
        .from(sessions)
        .where(and(eq(sessions.playerId, playerId), gt(sessions.expiresAtMs, nowMs)))
        .orderBy(ne(sessions.tokenHash, tokenHash), desc(sessions.expiresAtMs))
        .limit(MOST_LISTED),
    ]),
  );
  const devices = live.map(({ id, row }) => {
    const isCurrent = row.tokenHash === tokenHash;
    const { browser, system, isDevice } = isCurrent ? here : row;
    const usedFromMs = isCurrent ? nowMs : row.expiresAtMs - LIFETIME_MS;
    const usedUntilMs = Math.min(nowMs, usedFromMs + RENEWED_AFTER_MS);
    return {
      id,
      isCurrent,
      browser,
      system,
      isDevice,
      createdAtMs: row.createdAtMs,
      usedFromMs,
      usedUntilMs,
    };
  });
  const has: Record<WayBack, boolean> = {
    passkey: keys.some((key) => key.domain === domain),
    device: devices.filter((each) => each.isDevice && nowMs - each.usedFromMs < TRUSTED_FOR_MS).length > 1,
    code: player?.isCodeSaved ?? false,
  };
  return {
    passkeys: keys.map(({ playerId, idHash, publicKey, algorithm, ...listed }) => listed),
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
