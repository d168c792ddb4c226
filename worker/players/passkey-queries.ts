import { and, eq, inArray, lt, sql } from 'drizzle-orm';
import { MOST_PASSKEYS } from '../../engine/site/passkeys.ts';
import type { Database } from '../db/database.ts';
import { passkeys, players, sessions } from '../db/schema.ts';
import { deleteLinks } from './access-queries.ts';
import {
  type Claim,
  insertSession,
  type NewSession,
  ownerOf,
  playerOf,
  selectPlayerOf,
} from './session-queries.ts';
import type { Player } from './types.ts';

type Passkey = typeof passkeys.$inferSelect;
export type NewPasskey = Omit<Passkey, 'playerId' | 'createdAtMs' | 'usedAtMs'>;

const isPasskey = (playerId: string, idHash: string) =>
  and(eq(passkeys.playerId, playerId), eq(passkeys.idHash, idHash));

export function findPasskey(db: Database, playerId: string, idHash: string): Promise<Passkey | undefined> {
  return db(async (orm) => (await orm.select().from(passkeys).where(isPasskey(playerId, idHash)))[0]);
}

/** Does nothing for a player who has the most already. */
export async function addPasskey(db: Database, claim: Claim, passkey: NewPasskey): Promise<void> {
  const { idHash, id, publicKey, algorithm, domain, provider, isSynced } = passkey;
  await db((orm) => {
    const hasRoom = lt(orm.$count(passkeys, eq(passkeys.playerId, claim.playerId)), MOST_PASSKEYS);
    const row = sql`
      select ${players.id}, ${idHash}, ${id}, ${publicKey}, ${algorithm}, ${domain}, ${provider}, ${Number(isSynced)}, ${claim.nowMs}, null
      from ${players} where ${and(inArray(players.id, ownerOf(orm, claim)), hasRoom)}`;
    return orm.insert(passkeys).select(row).onConflictDoNothing();
  });
}

/** The sessions that it opened end with it, except the one that asks. */
export async function removePasskey(db: Database, claim: Claim, idHash: string): Promise<void> {
  await db((orm) =>
    orm.batch([
      orm
        .update(sessions)
        .set({ passkeyHash: null })
        .where(and(eq(sessions.tokenHash, claim.tokenHash), eq(sessions.passkeyHash, idHash))),
      orm
        .delete(passkeys)
        .where(and(inArray(passkeys.playerId, ownerOf(orm, claim)), eq(passkeys.idHash, idHash))),
      deleteLinks(orm, claim),
    ]),
  );
}

/** Gives nobody if the passkey was removed while its answer was being checked. */
export async function signInByPasskey(
  db: Database,
  { playerId, idHash }: Passkey,
  session: NewSession,
): Promise<Player | undefined> {
  const [, , [player]] = await db((orm) => {
    const owner = orm.select({ id: passkeys.playerId }).from(passkeys).where(isPasskey(playerId, idHash));
    return orm.batch([
      insertSession(orm, { ...session, passkeyHash: idHash }, eq(players.id, owner)),
      orm.update(passkeys).set({ usedAtMs: session.createdAtMs }).where(isPasskey(playerId, idHash)),
      selectPlayerOf(orm, session),
    ]);
  });
  return player && playerOf(player);
}
