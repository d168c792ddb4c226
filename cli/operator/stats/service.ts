// How full and how busy the databases are.

import { and, count, eq, sql } from 'drizzle-orm';
import { parkNumber } from '../../../engine/site/calendar.ts';
import { FREE_PLAN } from '../../../worker/db/room.ts';
import { counters, fullMark, players, uncounted, upkeep } from '../../../worker/db/schema.ts';
import { A_PLAYER, outlookOf, type UpkeepRow } from '../../../worker/health/outlook.ts';
import { TOP } from '../../../worker/ranking/counters.ts';
import { reasonOf } from '../../errors.ts';
import { onEveryShard, type Shard } from '../../shards/shard.ts';
import type { PlayStats } from './play.ts';

export type ServiceStats = Awaited<ReturnType<typeof readService>>;

export async function readService(all: readonly Shard[], today: string, days: PlayStats['days']) {
  const found = await onEveryShard(all, (each) => usageOf(each, today).catch(noUsage));
  const shards = found.map((each, shard) => ({ shard, usage: each?.usage ?? null }));

  const usages = shards.flatMap(({ usage }) => usage ?? []);
  const total = (field: keyof (typeof usages)[number]): number =>
    usages.reduce((sum, each) => sum + (each[field] ?? 0), 0);
  // Those who are not counted may still be ranked.
  const busiest = Math.max(
    ...days.slice(-2).map((day) => day.players),
    total('rankedToday'),
    total('rankedYesterday'),
  );
  const daily = (name: string, field: keyof typeof A_PLAYER) => {
    const isMeasured = field !== 'requests' && usages.some((each) => each[field] !== undefined);
    const used = isMeasured ? total(field) : Math.round(busiest * A_PLAYER[field]);
    return { name, used, allowed: FREE_PLAN[field], isEstimate: !isMeasured };
  };
  const fullest = Math.round(Math.max(0, ...usages.map(({ bytes }) => bytes)) / 1e5) / 10;
  const quota = [
    daily('Requests a day', 'requests'),
    daily('Rows written a day', 'rowsWritten'),
    daily('Rows read a day', 'rowsRead'),
    { name: 'MB in the fullest shard', used: fullest, allowed: FREE_PLAN.megabytes, isEstimate: false },
    { name: 'Databases', used: shards.length, allowed: FREE_PLAN.databases, isEstimate: false },
  ];
  return { shards, quota, outlook: outlookOf(found.map((each) => each?.upkeep)) };
}

async function usageOf(shard: Shard, today: string) {
  const { db } = shard;
  const rankedOn = (day: number) =>
    sql<number>`${db
      .select({ total: sql`total(${counters.count})` })
      .from(counters)
      .where(and(eq(counters.day, day), eq(counters.shift, TOP.shift)))}
      + (select total(sign(value)) from ${uncounted}, json_each(scores) where day = ${day})`;
  const day = parkNumber(today);
  const row = await db
    .select({
      accounts: count(),
      rankedToday: rankedOn(day),
      rankedYesterday: rankedOn(day - 1),
      state: sql<UpkeepRow['state']>`(select state from ${upkeep})`,
      isFull: sql<UpkeepRow['isFull']>`exists (select 1 from ${fullMark})`,
    })
    .from(players)
    .get();
  if (!row) return null;
  const { state, isFull, ...counted } = row;
  return { usage: { ...counted, ...(await shard.metrics()) }, upkeep: { state, isFull } };
}

/** A shard that does not answer must not hide the others. `reasonOf` lets a bug through. */
function noUsage(error: unknown): null {
  reasonOf(error);
  return null;
}
