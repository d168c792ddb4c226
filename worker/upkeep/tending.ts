// One round of a shard's upkeep. All that it must remember is in the shard, so a restore brings back a state that fits.
import { type SQL, sql } from 'drizzle-orm';
import { present } from '../../engine/core/result.ts';
import { daysOfWeek } from '../../engine/park/standings.ts';
import { addDays, dateInKorea, parkNumber } from '../../engine/site/calendar.ts';
import { firstOpenDate } from '../clubs/history.ts';
import { runIn } from '../db/database.ts';
import { layReserve, withReserve } from '../db/reserve.ts';
import { capacityOf, FREE_PLAN, ROOM } from '../db/room.ts';
import type { Run } from '../db/run.ts';
import { entries, fullMark, links, reserve, sessions, upkeep } from '../db/schema.ts';
import { A_PLAYER, type ShardState } from '../health/outlook.ts';
import type { Scope } from '../http/scope.ts';
import { reviewSeats } from '../leagues/review.ts';
import { isOver } from '../leagues/settling.ts';
import { UNFOLDED_DAYS } from '../ranking/past-queries.ts';
import { log } from '../runtime/log.ts';
import { firstOpenPage } from '../sync/packing.ts';
import { foldStep } from './folding.ts';
import { type PageKey, packStep } from './page-packing.ts';
import { recount } from './recount.ts';
import { quotaDayOf } from './shedding.ts';

const DAY_MS = 86_400_000;
/** A step takes two queries, and the free plan allows a call 50. */
const STEPS_A_ROUND = { free: 16, paid: 400, local: 400 };
const EXPIRED_A_DAY = 2000;
/** Size rises and falls with each month that is folded, so growth is measured over one. */
const SIZES_KEPT = 33;
/** The rows for each ranked player that keep up with them, whatever the quota says. */
const KEEPING_UP = { packing: 0.2, folding: 2.5 };
/** A row read is counted as the share of a written one that uses as much of its quota. */
const A_READ = FREE_PLAN.rowsWritten / FREE_PLAN.rowsRead;

interface Progress extends ShardState {
  /** The last day whose counters were checked. */
  checkedDay: number;
  /** The first day of the last week whose seats were reviewed. */
  reviewedMonday: number;
  /** The first page that was open when packing last began, and how far that has come. */
  packing: { before: string; after?: PageKey | undefined };
  /** The rows that upkeep has used on one of the quota's days, which begin at 00:00 UTC. */
  spent: { day: number; rows: number };
}

export async function tendShard(scope: Scope, shard: number, requests: number): Promise<void> {
  const { nowMs, shards } = scope;
  const [db, today, quotaDay] = [shards.at(shard), dateInKorea(nowMs), quotaDayOf(nowMs)];
  const meter = { bytes: 0, rows: 0 };
  const plainRun = runIn(db, ({ size_after, rows_written, rows_read }) => {
    meter.bytes = size_after;
    meter.rows += rows_written + A_READ * rows_read;
  });
  const run: Run = (...statements) => withReserve(db, () => plainRun(...statements));

  const [row] = await run<[json: string | null, hasReserve: 0 | 1, isFull: 0 | 1]>(sql`
    select (select state from ${upkeep}) as state, exists (select 1 from ${reserve}) as hasReserve,
      exists (select 1 from ${fullMark}) as isFull`);
  const [json, hasReserve, isFull] = present(row, "the shard's state");
  const state: Progress = {
    ...{ sizes: [], ranked: 0, checkedDay: 0, reviewedMonday: 0 },
    ...{ packing: { before: '' }, spent: { day: 0, rows: 0 } },
    ...JSON.parse(json ?? '{}'),
    ...capacityOf(scope, meter.bytes),
    requests,
  };
  const isShort = (share: number): boolean => isFull === 1 || meter.bytes > share * state.capacityBytes;
  if (state.spent.day === quotaDay) meter.rows = state.spent.rows;

  const closed = addDays(firstOpenDate(nowMs), -1);
  if (state.checkedDay !== parkNumber(closed)) {
    state.checkedDay = parkNumber(closed);
    if ((await recount(run, closed)) > 0) log('warn', 'counters-corrected', { shard, date: closed });
    const [ranked] = await run<[number]>(...expiredRows(nowMs), rankedOn(state.checkedDay));
    state.ranked = ranked?.[0] ?? 0;
  }

  if (state.packing.before !== firstOpenPage(today) && !state.packing.after)
    state.packing = { before: firstOpenPage(today), after: ['', ''] };
  const mostRows =
    rowsADay(state, shards.count, isShort(ROOM.urgent)) * Math.min(1, (nowMs % DAY_MS) / DAY_MS + 1 / 8);
  const monday = daysOfWeek(today).firstDay;
  const isReviewDue = () => state.reviewedMonday !== monday && isOver({ monday: monday - 7 }, nowMs);
  let step = 0;
  for (; step < STEPS_A_ROUND[state.plan] && isReviewDue(); step++)
    if (!(await reviewSeats(run, monday))) state.reviewedMonday = monday;
  for (; step < STEPS_A_ROUND[state.plan] && meter.rows < mostRows; step++) {
    // Packing frees far more for each row written, so it goes first.
    if (state.packing.after) state.packing.after = await packStep(run, today, state.packing.after);
    else if (!(await foldStep(run, isShort(ROOM.folding) ? parkNumber(today) - UNFOLDED_DAYS : 0))) break;
  }

  state.spent = { day: quotaDay, rows: meter.rows };
  const earlier = state.sizes.filter(([day]) => day < parkNumber(today));
  state.sizes = [...earlier, [parkNumber(today), meter.bytes] as const].slice(-SIZES_KEPT);
  await run(sql`insert or replace into ${upkeep} values (1, ${JSON.stringify(state)})`);
  if (!hasReserve && isShort(ROOM.reserve)) await layReserve(db);
}

/**
 * On the free plan, half of what the shard's players leave of its part of the quota. Passing the quota stops the ranking
 * for the rest of a day, so folding risks that only to keep the shard from filling.
 */
function rowsADay({ plan, ranked }: ShardState, shards: number, isUrgent: boolean): number {
  if (plan !== 'free') return Number.POSITIVE_INFINITY;
  return Math.max(
    KEEPING_UP[isUrgent ? 'folding' : 'packing'] * ranked,
    (FREE_PLAN.rowsWritten / shards - A_PLAYER.rowsWritten * ranked) / 2,
  );
}

function expiredRows(nowMs: number): SQL[] {
  return [sessions, links].map(
    (table) => sql`delete from ${table} where token_hash in (
      select token_hash from ${table} where expires_at_ms <= ${nowMs} limit ${EXPIRED_A_DAY})`,
  );
}

const rankedOn = (day: number): SQL => sql`select count(*) as ranked from ${entries} where day = ${day}`;
