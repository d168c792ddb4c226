// Groups of runs at the top of a day that look like a script's. They are leads for the operator, never proof.
import { hashText } from '../../engine/core/hash.ts';
import { dailyLevel } from '../../engine/park/daily.ts';
import { isAtHandPace } from '../../engine/park/pace.ts';
import { parkNumber } from '../../engine/site/calendar.ts';
import { unpackScore } from '../../worker/ranking/packed-score.ts';
import type { ListedEntry, Shards } from './moderation.ts';
import { fromEveryShard } from './shards.ts';

const LOOKED_AT = 1000;
const LEAST_ALIKE = 5;
/** Accounts count as made together when this many follow each other with no longer gap. */
const TOGETHER = { least: 10, gapMs: 10_000 };
/** Honest players find the same moves too, so those who have been ranked on this many other days are left out. */
const TRUSTED_DAYS = 5;

export interface SuspectGroup {
  /** Stays the same from one look to the next, so that a command can name it. */
  readonly key: string;
  readonly reason: string;
  readonly entries: readonly ListedEntry[];
}

interface Row {
  readonly player: string;
  readonly name: string;
  readonly score: number;
  readonly run: string | null;
  readonly createdAtMs: number | null;
  readonly otherDays: number;
}

export async function findSuspects(shards: Shards, date: string): Promise<SuspectGroup[]> {
  const day = parkNumber(date);
  const found = await fromEveryShard<Row>(
    shards,
    `select id as player, name, score, run, created_at_ms as createdAtMs,
       (select count(*) from (select 1 from entries where player_id = id and day != ${day} limit ${TRUSTED_DAYS})) as otherDays
     from entries join players on id = player_id where day = ${day} order by score, arrival limit ${LOOKED_AT}`,
  );
  const rows = found.sort((a, b) => a.score - b.score).slice(0, LOOKED_AT);
  const strangers = rows.filter(({ otherDays }) => otherDays < TRUSTED_DAYS);
  const { solution } = dailyLevel(date);

  const groups: (readonly [key: string, reason: string, rows: readonly Row[]])[] = [
    ['pace', 'A pace that no hand reaches', rows.filter(({ run }) => run && !isAtHandPace(JSON.parse(run)))],
    ...madeTogether(strangers).map((made) => {
      const [first = 0, last = 0] = [made[0]?.createdAtMs ?? 0, made.at(-1)?.createdAtMs ?? 0];
      const reason = `Accounts made within ${Math.ceil((last - first) / 1000)} s, from ${new Date(first).toISOString()}`;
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
      entries: members.map(({ player, name, score }) => ({ player, name, ...unpackScore(score) })),
    }));
}

function byMoves(rows: readonly Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const moves: string | undefined = row.run ? JSON.parse(row.run).moves : undefined;
    if (moves) groups.set(moves, [...(groups.get(moves) ?? []), row]);
  }
  return groups;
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
