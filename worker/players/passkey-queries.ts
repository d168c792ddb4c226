import { and, eq, inArray, sql } from 'drizzle-orm';
import { MOST_PASSKEYS } from '../../engine/site/passkeys.ts';
import { compile, type Database, rowsOf } from '../db/database.ts';
import { passkeys, players, sessions } from '../db/schema.ts';
import { deleteLinks } from './access-queries.ts';
import {
  CLAIMED_SESSION,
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

type Key = Pick<Passkey, 'playerId' | 'idHash' | 'id' | 'publicKey' | 'algorithm'>;

// Checking a signature leaves little of a first call's 10 ms, so the queries around it are built beforehand.
const selectKey = compile<Pick<Key, 'playerId' | 'idHash'>>(sql`
  select player_id as playerId, id_hash as idHash, id, public_key as publicKey, algorithm from ${passkeys}
  where player_id = ${sql.placeholder('playerId')} and id_hash = ${sql.placeholder('idHash')}`);

const GIVEN = ['idHash', 'id', 'publicKey', 'algorithm', 'domain', 'provider', 'isSynced', 'nowMs'];

const insertPasskey = compile<Claim & NewPasskey>(sql`
  insert or ignore into ${passkeys} (player_id, id_hash, id, public_key, algorithm, domain, provider, is_synced, created_at_ms)
  select ${players.id}, ${sql.join(GIVEN.map(sql.placeholder), sql`, `)} from ${CLAIMED_SESSION}
    and (select count(*) from ${passkeys} where player_id = ${players.id}) < ${MOST_PASSKEYS}`);

export async function findPasskey(db: Database, playerId: string, idHash: string): Promise<Key | undefined> {
  return rowsOf<Key>(await db((orm) => selectKey(orm, { playerId, idHash }).all()))[0];
}

/** Does nothing for a player who has the most already. */
export async function addPasskey(db: Database, claim: Claim, passkey: NewPasskey): Promise<void> {
  await db((orm) => insertPasskey(orm, { ...claim, ...passkey }).run());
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
  { playerId, idHash }: Key,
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
