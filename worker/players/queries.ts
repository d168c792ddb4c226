import { and, eq, inArray, ne } from 'drizzle-orm';
import { present } from '../../engine/core/result.ts';
import type { Database } from '../db/database.ts';
import { players, reports, sessions } from '../db/schema.ts';
import { insertSession, type NewSession, playerOf, selectPlayerOf } from './session-queries.ts';
import type { Player } from './types.ts';

/** A player who already has this recovery code is the same one trying again, perhaps with another name. */
export async function createPlayer(
  db: Database,
  player: Player & { readonly recoveryHash: string; readonly createdAtMs: number },
  session: NewSession,
): Promise<Player> {
  const hasCode = eq(players.recoveryHash, player.recoveryHash);
  const [, , , [created]] = await db((orm) =>
    orm.batch([
      orm
        .insert(players)
        .values(player)
        .onConflictDoUpdate({
          target: players.recoveryHash,
          set: { name: player.name },
          setWhere: eq(players.barred, false),
        }),
      // The answer with an earlier try's cookie was lost, so its session is no second device.
      orm
        .update(sessions)
        .set({ isDevice: false })
        .where(
          and(
            inArray(sessions.playerId, orm.select({ id: players.id }).from(players).where(hasCode)),
            ne(sessions.tokenHash, session.tokenHash),
          ),
        ),
      // By recovery code, since a second try has drawn another id.
      insertSession(orm, session, hasCode),
      selectPlayerOf(orm, session),
    ]),
  );
  return playerOf(present(created, 'the new player'));
}

export async function updatePlayer(
  db: Database,
  id: string,
  change: Partial<Pick<typeof players.$inferInsert, 'name' | 'avatar' | 'inLeagues'>>,
): Promise<void> {
  await db((orm) => orm.update(players).set(change).where(eq(players.id, id)));
}

export async function hasRecoveryHash(db: Database, id: string, recoveryHash: string): Promise<boolean> {
  const isTheirs = and(eq(players.id, id), eq(players.recoveryHash, recoveryHash));
  return (await db((orm) => orm.select({ id: players.id }).from(players).where(isTheirs))).length > 0;
}

/** A trigger removes every other row about the player, and others take each entry out of its day's counters. */
export async function erasePlayer(db: Database, id: string): Promise<void> {
  await db((orm) => orm.delete(players).where(eq(players.id, id)));
}

/** Reports go by name, and are all in the first shard, which no trigger of another can reach. */
export async function forgetReports(first: Database, name: string): Promise<void> {
  await first((orm) => orm.delete(reports).where(eq(reports.name, name)));
}
