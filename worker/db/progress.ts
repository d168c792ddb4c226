import { eq, sql } from 'drizzle-orm';
import { mergeProgress, NO_PROGRESS, type Progress } from '../../engine/park/progress.ts';
import { type Database, DatabaseUnavailable } from './database.ts';
import { players, progress } from './schema.ts';

const ATTEMPTS = 8;
const BACKOFF_MS = 40;

export async function readProgress(
  db: Database,
  playerId: string,
): Promise<{ facts: Progress; revision: number }> {
  const [row] = await db((orm) => orm.select().from(progress).where(eq(progress.playerId, playerId)));
  return row ? { facts: JSON.parse(row.facts), revision: row.revision } : { facts: NO_PROGRESS, revision: 0 };
}

/** Writes only over the revision that it read, and otherwise merges again. Facts already known write nothing. */
export async function addProgress(db: Database, playerId: string, added: Progress): Promise<Progress> {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const { facts, revision } = await readProgress(db, playerId);
    const merged = mergeProgress(facts, added);
    const json = JSON.stringify(merged);
    if (json === JSON.stringify(facts) || (await replace(db, playerId, json, revision))) return merged;
    await scheduler.wait(Math.random() * BACKOFF_MS * attempt);
  }
  throw new DatabaseUnavailable('Other writes kept changing the progress');
}

async function replace(
  db: Database,
  playerId: string,
  facts: string,
  readRevision: number,
): Promise<boolean> {
  const revision = readRevision + 1;
  const row = {
    playerId: players.id,
    facts: sql<string>`${facts}`.as('facts'),
    revision: sql<number>`${revision}`.as('revision'),
  };
  const { meta } = await db((orm) =>
    orm
      .insert(progress)
      // Selecting the player keeps a sync that races with an erasure from leaving a row behind.
      .select(orm.select(row).from(players).where(eq(players.id, playerId)))
      .onConflictDoUpdate({
        target: progress.playerId,
        set: { facts: sql`excluded.facts`, revision },
        setWhere: eq(progress.revision, readRevision),
      })
      .run(),
  );
  return meta.changes > 0;
}
