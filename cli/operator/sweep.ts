// Finds and erases the accounts that take up room and that nobody plays with.
import { and, eq, gt, gte, is, lte, max, notExists, type SQL, sql } from 'drizzle-orm';
import { type SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { pastEntries } from '../../worker/db/past-entries.ts';
import * as schema from '../../worker/db/schema.ts';
import type { Orm } from '../shards/orm.ts';
import { onEveryShard, type Shards } from '../shards/shard.ts';
import { erase } from './erase.ts';

const { entryMonths, factPages, leagueSeats, links, operatorLog, passkeys, players, sessions } = schema;

const DAY_MS = 86_400_000;
/** A session ends this long after it was last renewed, and is renewed when it is used a week or more later. */
const SESSION = { lifetimeDays: 400, renewedAfterDays: 7 };
/** D1 runs one query at a time, so the players are looked through a few at a time. */
const PLAYERS_A_QUERY = 20_000;

type OwnedTable = SQLiteTable & { readonly playerId: SQLiteColumn };

/** A row in any table with a `playerId` saves its player, so a new table does too. Only these hold nothing of value. */
const WORTHLESS: readonly SQLiteTable[] = [sessions, links, passkeys, operatorLog, leagueSeats];
/** The view stands in for `entry_months`, whose rows only it can find by player. */
const HOLDINGS = [
  ...Object.values<unknown>(schema).filter((table) => table !== entryMonths),
  pastEntries,
].filter(
  (table): table is OwnedTable => is(table, SQLiteTable) && 'playerId' in table && !WORTHLESS.includes(table),
);

export interface Idleness {
  /** 0 takes accounts however lately they were used. */
  readonly idleDays: number;
  /** Takes accounts with at least this much synced progress. Without it, any progress saves an account. */
  readonly minKb?: number | undefined;
}

export interface IdleAccount {
  readonly player: string;
  readonly name: string;
  readonly bytes: number;
}

/** The largest first. */
export async function findIdleAccounts(
  shards: Shards,
  idleness: Idleness,
  nowMs: number,
): Promise<IdleAccount[]> {
  const found = await onEveryShard(shards, async ({ db }) => {
    const pages: IdleAccount[][] = [];
    for (let after = ''; ; ) {
      const page = db
        .select({ id: players.id })
        .from(players)
        .where(gt(players.id, after))
        .orderBy(players.id)
        .limit(PLAYERS_A_QUERY)
        .as('page');
      const lastOfPage = db.select({ id: max(page.id) }).from(page);
      const [[last], idle] = await db.batch([
        lastOfPage,
        db
          .select({ player: players.id, name: players.name, bytes: progressBytes(db) })
          .from(players)
          .where(and(gt(players.id, after), lte(players.id, lastOfPage), isIdle(db, idleness, nowMs))),
      ]);
      if (!last?.id) return pages.flat();
      pages.push(idle);
      after = last.id;
    }
  });
  return found.flat().sort((a, b) => b.bytes - a.bytes);
}

/** Erases those of the accounts that are still idle as each statement runs, and answers how many that was. */
export function sweep(
  shards: Shards,
  accounts: readonly IdleAccount[],
  idleness: Idleness,
  nowMs: number,
): Promise<number> {
  const ids = accounts.map(({ player }) => player);
  return erase(shards, ids, { loggedAs: 'sweep', nowMs, onlyIf: (db) => isIdle(db, idleness, nowMs) });
}

function progressBytes(db: Orm): SQL<number> {
  const total = sql`total(length(${factPages.facts}))`;
  return sql`${db.select({ total }).from(factPages).where(eq(factPages.playerId, players.id))}`;
}

/** A barred player is left, since erasing would lift the bar. */
function isIdle(db: Orm, { idleDays, minKb }: Idleness, nowMs: number): SQL | undefined {
  const hasNoRow = (table: OwnedTable, which?: SQL) =>
    notExists(
      db
        .select({ id: table.playerId })
        .from(table)
        .where(and(eq(table.playerId, players.id), which)),
    );
  const idleSinceMs = nowMs - idleDays * DAY_MS;
  const lastExpiryMs = idleSinceMs + (SESSION.lifetimeDays - SESSION.renewedAfterDays) * DAY_MS;
  const isUnused = and(
    sql`coalesce(${players.createdAtMs}, 0) < ${idleSinceMs}`,
    hasNoRow(sessions, gt(sessions.expiresAtMs, lastExpiryMs)),
    // Revisions follow the clock, in seconds.
    hasNoRow(factPages, gt(factPages.revision, Math.floor(idleSinceMs / 1000))),
  );
  return and(
    eq(players.barred, false),
    idleDays > 0 ? isUnused : undefined,
    ...HOLDINGS.map((table) =>
      table === factPages && minKb !== undefined ? gte(progressBytes(db), minKb * 1024) : hasNoRow(table),
    ),
  );
}
