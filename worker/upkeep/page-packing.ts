import { sql } from 'drizzle-orm';
import type { Run } from '../db/run.ts';
import { factPages } from '../db/schema.ts';
import { firstOpenPage, storedPage } from '../sync/packing.ts';

const PAGES_A_STEP = 200;

export type PageKey = readonly [playerId: string, page: string];

/**
 * Packs some pages of closed months, and answers where to go on from, or nothing after the last. A page keeps its
 * revision, so no device fetches it again, and one that a sync changed meanwhile is left alone.
 */
export async function packStep(
  run: Run,
  today: string,
  [afterId, afterPage]: PageKey,
): Promise<PageKey | undefined> {
  const rows = await run<[playerId: string, name: string, revision: number, facts: string]>(sql`
    select player_id, page, revision, facts from ${factPages}
    where (player_id, page) > (${afterId}, ${afterPage}) and page < ${firstOpenPage(today)} and facts glob '{*'
    order by player_id, page limit ${PAGES_A_STEP}`);
  const updates = rows.flatMap(([playerId, name, revision, json]) => {
    const { facts } = storedPage({ name, revision, facts: JSON.parse(json) }, today);
    if (!Array.isArray(facts)) return [];
    return sql`update ${factPages} set facts = ${JSON.stringify(facts)}
      where player_id = ${playerId} and page = ${name} and revision = ${revision}`;
  });
  if (updates.length > 0) await run(...updates);
  const last = rows[PAGES_A_STEP - 1];
  return last && [last[0], last[1]];
}
