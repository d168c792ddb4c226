import { eq } from 'drizzle-orm';
import { present } from '../../engine/core/result.ts';
import type { Player } from '../contract.ts';
import type { Database } from './database.ts';
import { entries, links, players, progress, sessions } from './schema.ts';
import { grant, holderOf, type NewCredential } from './sessions.ts';

export async function createPlayer(
  db: Database,
  player: Player & { readonly recoveryHash: string },
  session: NewCredential,
): Promise<Player> {
  const [, , [created]] = await db((orm) =>
    orm.batch([
      orm.insert(players).values(player).onConflictDoNothing(),
      // By recovery code, so that an id drawn twice could never hand out the first owner's account.
      grant(orm, sessions, session, eq(players.recoveryHash, player.recoveryHash)),
      holderOf(orm, session),
    ]),
  );
  return present(created, 'the new player');
}

export async function updatePlayer(
  db: Database,
  id: string,
  change: { readonly name: string } | { readonly recoveryHash: string },
): Promise<void> {
  await db((orm) => orm.update(players).set(change).where(eq(players.id, id)));
}

/** Removes every row about a player at once. The triggers take each entry out of its day's counters. */
export async function erasePlayer(db: Database, id: string): Promise<void> {
  await db((orm) =>
    orm.batch([
      orm.delete(entries).where(eq(entries.playerId, id)),
      orm.delete(progress).where(eq(progress.playerId, id)),
      orm.delete(links).where(eq(links.playerId, id)),
      orm.delete(sessions).where(eq(sessions.playerId, id)),
      orm.delete(players).where(eq(players.id, id)),
    ]),
  );
}
