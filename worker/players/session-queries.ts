import { and, eq, gt, lte, type SQL, sql } from 'drizzle-orm';
import { type ShownRow, shownAs } from '../../engine/park/avatar.ts';
import { compile, type Database, type Orm, rowsOf } from '../db/database.ts';
import { links, players, sessions } from '../db/schema.ts';
import type { Player } from './types.ts';

/** What a cookie says, not yet checked. */
export interface Claim {
  readonly playerId: string;
  readonly tokenHash: string;
  readonly nowMs: number;
}

interface PlayerRow extends ShownRow {
  readonly id: string;
}

/** What an answer says of a player. */
export const playerOf = (row: PlayerRow): Player => ({ id: row.id, ...shownAs(row) });

export interface SignedInPlayer extends PlayerRow {
  readonly barred: 0 | 1;
  readonly expiresAtMs: number;
}

export interface NewCredential {
  readonly tokenHash: string;
  readonly expiresAtMs: number;
}

/** The session that matches a claim, if any. A statement that selects from it does nothing for a false claim. */
export const CLAIMED_SESSION = sql`
  ${sessions} join ${players} on ${players.id} = ${sessions.playerId}
  where ${sessions.tokenHash} = ${sql.placeholder('tokenHash')}
    and ${sessions.playerId} = ${sql.placeholder('playerId')}
    and ${sessions.expiresAtMs} > ${sql.placeholder('nowMs')}`;

export const selectSignedInPlayer = compile<Claim>(sql`
  select ${players.id}, ${players.name}, ${players.avatar}, ${players.barred}, ${sessions.expiresAtMs} as expiresAtMs
  from ${CLAIMED_SESSION}`);

export async function findSignedInPlayer(db: Database, claim: Claim): Promise<SignedInPlayer | undefined> {
  return rowsOf<SignedInPlayer>(await db((orm) => selectSignedInPlayer(orm, claim).all()))[0];
}

export async function hasPlayer(db: Database, id: string): Promise<boolean> {
  return (await db((orm) => orm.$count(players, eq(players.id, id)))) > 0;
}

export async function extendSession(db: Database, { tokenHash, expiresAtMs }: NewCredential): Promise<void> {
  await db((orm) => orm.update(sessions).set({ expiresAtMs }).where(eq(sessions.tokenHash, tokenHash)));
}

export async function endSession(db: Database, tokenHash: string): Promise<void> {
  await db((orm) => orm.delete(sessions).where(eq(sessions.tokenHash, tokenHash)));
}

/** Gives a credential to the player that matches, if there is one when the statement runs. */
export function insertCredential(
  orm: Orm,
  table: typeof sessions | typeof links,
  credential: NewCredential,
  player: SQL,
) {
  const row = {
    tokenHash: sql<string>`${credential.tokenHash}`.as('token_hash'),
    playerId: players.id,
    expiresAtMs: sql<number>`${credential.expiresAtMs}`.as('expires_at_ms'),
  };
  return orm.insert(table).select(orm.select(row).from(players).where(player)).onConflictDoNothing();
}

/** The player of a session. Unlike the insert's own result, this is the same when a call is retried. */
export function selectPlayerOf(orm: Orm, { tokenHash }: NewCredential) {
  return orm
    .select({ id: players.id, name: players.name, avatar: players.avatar })
    .from(sessions)
    .innerJoin(players, eq(players.id, sessions.playerId))
    .where(eq(sessions.tokenHash, tokenHash));
}

export async function redeemRecoveryCode(
  db: Database,
  recoveryHash: string,
  session: NewCredential,
): Promise<Player | undefined> {
  const [, [player]] = await db((orm) =>
    orm.batch([
      insertCredential(orm, sessions, session, eq(players.recoveryHash, recoveryHash)),
      selectPlayerOf(orm, session),
    ]),
  );
  return player && playerOf(player);
}

export async function createLink(
  db: Database,
  playerId: string,
  link: NewCredential,
  nowMs: number,
): Promise<void> {
  await db((orm) =>
    orm.batch([
      orm.delete(links).where(and(eq(links.playerId, playerId), lte(links.expiresAtMs, nowMs))),
      insertCredential(orm, links, link, eq(players.id, playerId)),
    ]),
  );
}

export async function redeemLink(
  db: Database,
  linkHash: string,
  session: NewCredential,
  nowMs: number,
): Promise<Player | undefined> {
  const [, , [player]] = await db((orm) => {
    const link = eq(links.tokenHash, linkHash);
    const owner = orm
      .select({ id: links.playerId })
      .from(links)
      .where(and(link, gt(links.expiresAtMs, nowMs)));
    return orm.batch([
      insertCredential(orm, sessions, session, eq(players.id, owner)),
      orm.delete(links).where(link),
      selectPlayerOf(orm, session),
    ]);
  });
  return player && playerOf(player);
}
