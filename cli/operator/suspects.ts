// Groups of runs at the top of a day that look like a script's. They are leads for the operator, never proof.

import { eq, sql } from 'drizzle-orm';
import { hashText } from '../../engine/core/hash.ts';
import { dailyLevel } from '../../engine/park/daily.ts';
import { isAtHandPace } from '../../engine/park/pace.ts';
import { parkNumber } from '../../engine/site/calendar.ts';
import { entries, players } from '../../worker/db/schema.ts';
import { unpackScore } from '../../worker/ranking/packed-score.ts';
import { foldedAwayOf } from '../../worker/ranking/past-queries.ts';
import type { Orm } from '../shards/orm.ts';
import { fromEveryShard, type Shards } from '../shards/shard.ts';
import type { ListedEntry } from './moderation.ts';

const LOOKED_AT = 1000;
const LEAST_ALIKE = 5;
/** Accounts count as made together when this many follow each other with no longer gap. */
const TOGETHER = { least: 10, gapMs: 10_000 };
/** A class signs up together too. What people cannot do is make every move within this long of someone else's. */
const IN_STEP_MS = 250;
/** Honest players find the same moves too, so those who have been ranked on this many other days are left out. */
const TRUSTED_DAYS = 5;

export interface SuspectGroup {
  /** Stays the same from one look to the next, so that a command can name it. */
  readonly key: string;
  readonly reason: string;
  /** Whether honest players could hardly have made the group. Otherwise it is only worth a look. */
  readonly isLikely: boolean;
  readonly entries: readonly ListedEntry[];
}

interface Run {
  readonly moves: string;
  readonly times: number[];
}

type Row = Awaited<ReturnType<typeof readBest>>[number];

async function readBest(db: Orm, day: number) {
  const player = sql`${players.id}`;
  const otherDays = sql<number>`(select count(*) from (
    select 1 from ${entries} as other where other.player_id = ${player} and other.day != ${day}
    union all select 1 from ${foldedAwayOf(player, 0, day - 1)} limit ${TRUSTED_DAYS}))`;
  const rows = await db
    .select({
      player: players.id,
      name: players.name,
      score: entries.score,
      run: entries.run,
      createdAtMs: players.createdAtMs,
      otherDays,
    })
    .from(entries)
    .innerJoin(players, eq(players.id, entries.playerId))
    .where(eq(entries.day, day))
    .orderBy(entries.score, entries.arrival)
    .limit(LOOKED_AT);
  return rows.map((row) => ({ ...row, run: row.run ? (JSON.parse(row.run) as Run) : undefined }));
}

export async function findSuspects(shards: Shards, date: string): Promise<SuspectGroup[]> {
  const found = await fromEveryShard(shards, (db) => readBest(db, parkNumber(date)));
  const rows = found.sort((a, b) => a.score - b.score).slice(0, LOOKED_AT);
  const strangers = rows.filter(({ otherDays }) => otherDays < TRUSTED_DAYS);
  const { solution } = dailyLevel(date);

  const groups: (readonly [key: string, reason: string, rows: readonly Row[]])[] = [
    ['pace', 'A pace that no hand reaches', rows.filter(({ run }) => run && !isAtHandPace(run))],
    ...madeTogether(playedInStep(strangers)).map((made) => {
      const [first = 0, last = 0] = [made[0]?.createdAtMs ?? 0, made.at(-1)?.createdAtMs ?? 0];
      const reason = `Accounts made within ${Math.ceil((last - first) / 1000)} s, from ${new Date(first).toISOString()}, that play in step`;
      return [`together-${Math.floor(first / 1000)}`, reason, made] as const;
    }),
    ...[...byMoves(strangers)]
      .filter(([, alike]) => alike.length >= LEAST_ALIKE)
      .map(([moves, alike]) => {
        const reason =
          moves === solution ? "The same moves as the command line's solution" : `The same moves: ${moves}`;
        return [`moves-${hashText(moves, 0).toString(16)}`, reason, alike] as const;
      }),
  ];
  return groups
    .filter(([, , members]) => members.length > 0)
    .map(([key, reason, members]) => ({
      key,
      reason,
      isLikely: !key.startsWith('moves'),
      entries: members.map(({ player, name, score }) => ({ player, name, ...unpackScore(score) })),
    }));
}

function byMoves(rows: readonly Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const moves = row.run?.moves;
    if (moves) groups.set(moves, [...(groups.get(moves) ?? []), row]);
  }
  return groups;
}

/** Those whose run is another's, move for move and beat for beat. */
function playedInStep(rows: readonly Row[]): Row[] {
  const areInStep = (a: Row, b: Row) =>
    a !== b && a.run?.times.every((ms, at) => Math.abs(ms - (b.run?.times[at] ?? 0)) <= IN_STEP_MS);
  return [...byMoves(rows).values()].flatMap((alike) =>
    alike.filter((a) => alike.some((b) => areInStep(a, b))),
  );
}

function madeTogether(rows: readonly Row[]): Row[][] {
  const madeAt = (row: Row | undefined): number => row?.createdAtMs ?? 0;
  const chains: Row[][] = [];
  for (const row of rows.filter(madeAt).sort((a, b) => madeAt(a) - madeAt(b))) {
    const chain = chains.at(-1);
    if (chain && madeAt(row) - madeAt(chain.at(-1)) <= TOGETHER.gapMs) chain.push(row);
    else chains.push([row]);
  }
  return chains.filter(({ length }) => length >= TOGETHER.least);
}
