// What the operator chooses on deploying. The first shard remembers it, so a later deployment need not say it again.
import { inArray } from 'drizzle-orm';
import { settings } from '../../worker/db/schema.ts';
import type { Orm } from '../shards/orm.ts';

export interface SiteSettings {
  readonly plan?: 'free' | 'paid' | undefined;
  readonly contact?: string | undefined;
  readonly countOneIn?: string | undefined;
}

/** The Worker's variable for each. */
const VARS = { plan: 'PLAN', contact: 'CONTACT', countOneIn: 'COUNT_ONE_IN' } as const;

/** Stores the settings that were given, and answers with the Worker's variables for all that are stored. */
export async function settleSettings(db: Orm, given: SiteSettings): Promise<Record<string, string>> {
  for (const [setting, name] of Object.entries(VARS)) {
    const value = given[setting as keyof SiteSettings];
    if (value !== undefined)
      await db
        .insert(settings)
        .values({ name, value })
        .onConflictDoUpdate({ target: settings.name, set: { value } });
  }
  const stored = await db
    .select()
    .from(settings)
    .where(inArray(settings.name, Object.values(VARS)));
  return Object.fromEntries(stored.map(({ name, value }) => [name, value]));
}
