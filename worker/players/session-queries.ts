import { and, eq, gt, inArray, lte, type SQL, sql } from 'drizzle-orm';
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

export type Whereabouts = Pick<typeof sessions.$inferSelect, 'browser' | 'system' | 'isDevice'>;

export interface NewSession extends NewCredential, Whereabouts {
  readonly createdAtMs: number;
  readonly passkeyHash?: string;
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

export async function updateSession(
  db: Database,
  tokenHash: string,
  change: Partial<Whereabouts & { readonly expiresAtMs: number }>,
): Promise<void> {
  await db((orm) => orm.update(sessions).set(change).where(eq(sessions.tokenHash, tokenHash)));
}

export async function endSession(db: Database, tokenHash: string): Promise<void> {
  await db((orm) => orm.delete(sessions).where(eq(sessions.tokenHash, tokenHash)));
}

/**
 * The id of a claim's player, if its session still exists when the statement runs. Whatever makes or ends a way into an
 * account goes by this, so that a request under way can do nothing once its session has been ended.
 */
export function ownerOf(orm: Orm, { tokenHash }: Claim) {
  return orm.select({ id: sessions.playerId }).from(sessions).where(eq(sessions.tokenHash, tokenHash));
}

/** Gives a session to the player that matches, if there is one when the statement runs. */
export function insertSession(orm: Orm, session: NewSession, player: SQL) {
  const { tokenHash, expiresAtMs, createdAtMs, browser, system, isDevice, passkeyHash = null } = session;
  const row = sql`
    select ${tokenHash}, ${players.id}, ${expiresAtMs}, ${createdAtMs}, ${browser}, ${system}, ${Number(isDevice)}, ${passkeyHash}
    from ${players} where ${player}`;
  return orm.insert(sessions).select(row).onConflictDoNothing();
}

/** The player of a session. Unlike the insert's own result, this is the same when a call is retried. */
export function selectPlayerOf(orm: Orm, { tokenHash }: NewCredential) {
  return orm
    .select({ id: players.id, name: players.name, avatar: players.avatar })
    .from(sessions)
    .innerJoin(players, eq(players.id, sessions.playerId))
    .where(eq(sessions.tokenHash, tokenHash));
}

/** Whoever can type the code has evidently saved it. */
export async function redeemRecoveryCode(
  db: Database,
  recoveryHash: string,
  session: NewSession,
): Promise<Player | undefined> {
  const hasCode = eq(players.recoveryHash, recoveryHash);
  const [, , [player]] = await db((orm) =>
    orm.batch([
      insertSession(orm, session, hasCode),
      orm
        .update(players)
        .set({ isCodeSaved: true })
        .where(and(hasCode, eq(players.isCodeSaved, false))),
      selectPlayerOf(orm, session),
    ]),
  );
  return player && playerOf(player);
}

export async function createLink(db: Database, claim: Claim, link: NewCredential): Promise<void> {
  await db((orm) =>
    orm.batch([
      orm.delete(links).where(and(eq(links.playerId, claim.playerId), lte(links.expiresAtMs, claim.nowMs))),
      orm
        .insert(links)
        .select(
          sql`select ${link.tokenHash}, ${players.id}, ${link.expiresAtMs} from ${players} where ${inArray(players.id, ownerOf(orm, claim))}`,
        )
        .onConflictDoNothing(),
    ]),
  );
}

export async function redeemLink(
  db: Database,
  linkHash: string,
  session: NewSession,
  nowMs: number,
): Promise<Player | undefined> {
  const [, , [player]] = await db((orm) => {
    const link = eq(links.tokenHash, linkHash);
    const owner = orm
      .select({ id: links.playerId })
      .from(links)
      .where(and(link, gt(links.expiresAtMs, nowMs)));
    return orm.batch([
      insertSession(orm, session, eq(players.id, owner)),
      orm.delete(links).where(link),
      selectPlayerOf(orm, session),
    ]);
  });
  return player && playerOf(player);
}
