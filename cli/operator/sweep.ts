// Finds the accounts that take up room and that nobody plays with.
import type { Shards } from './moderation.ts';
import { onEveryShard } from './shards.ts';

const DAY_MS = 86_400_000;
/** A session ends this long after it was last renewed, and is renewed when it is used a week or more later. */
const SESSION = { lifetimeDays: 400, renewedAfterDays: 7 };
/** D1 runs one query at a time, so the players are looked through a few at a time. */
const PLAYERS_A_QUERY = 20_000;

export interface Idleness {
  /** 0 takes accounts however lately they were used. */
  readonly idleDays: number;
  readonly minKb: number;
}

export interface IdleAccount {
  readonly player: string;
  readonly name: string;
  readonly bytes: number;
}

/** Those with no ranked entry and no club, the largest first. A barred player is left, since erasing would lift the bar. */
export async function findIdleAccounts(
  shards: Shards,
  { idleDays, minKb }: Idleness,
  nowMs: number,
): Promise<IdleAccount[]> {
  const idleSinceMs = nowMs - idleDays * DAY_MS;
  const lastExpiryMs = idleSinceMs + (SESSION.lifetimeDays - SESSION.renewedAfterDays) * DAY_MS;
  const isIdle =
    idleDays === 0
      ? 'true'
      : `coalesce(created_at_ms, 0) < ${idleSinceMs}
        and not exists (select 1 from sessions where player_id = id and expires_at_ms > ${lastExpiryMs})
        and not exists (select 1 from fact_pages where player_id = id and revision > ${Math.floor(idleSinceMs / 1000)})`;

  const found = await onEveryShard(shards, async ({ sql }) => {
    const accounts: IdleAccount[] = [];
    for (let after = ''; ; ) {
      const [page] = await sql<{ last: string | null; idle: string }>(
        `select max(id) as last, json_group_array(json_object('player', id, 'name', name, 'bytes', bytes))
           filter (where bytes >= ${minKb * 1024}) as idle
         from (
           select id, name, iif(not barred and ${isIdle} and not exists (select 1 from entries where player_id = id)
               and not exists (select 1 from memberships where player_id = id),
             (select total(length(facts)) from fact_pages where player_id = id), null) as bytes
           from players where id > '${after}' order by id limit ${PLAYERS_A_QUERY})`,
      );
      if (!page?.last) return accounts;
      accounts.push(...JSON.parse(page.idle));
      after = page.last;
    }
  });
  return found.flat().sort((a, b) => b.bytes - a.bytes);
}
