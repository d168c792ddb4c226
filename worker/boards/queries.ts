import { eq } from 'drizzle-orm';
import { present } from '../../engine/core/result.ts';
import type { Database } from '../db/database.ts';
import { dailies } from '../db/schema.ts';

export async function readDaily(db: Database, date: string): Promise<string | undefined> {
  const [row] = await db((orm) => orm.select().from(dailies).where(eq(dailies.date, date)));
  return row?.level;
}

/** Stores a board unless the date has one, and answers with the one that stands. */
export async function storeDailyOnce(db: Database, date: string, level: string): Promise<string> {
  const [, [row]] = await db((orm) =>
    orm.batch([
      orm.insert(dailies).values({ date, level }).onConflictDoNothing(),
      orm.select().from(dailies).where(eq(dailies.date, date)),
    ]),
  );
  return present(row, `the board of ${date}`).level;
}
