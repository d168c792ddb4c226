// Settles clubs' finished weeks from the command line, so that their winners outlast the entries.
import { and, gt } from 'drizzle-orm';
import { type StoredClub, withWins } from '../../worker/clubs/club.ts';
import {
  entriesWanted,
  firstOpenDate,
  isBehindIn,
  judgeWeeks,
  type ReadEntries,
} from '../../worker/clubs/history.ts';
import { clubs } from '../../worker/db/schema.ts';
import { SetupError } from '../errors.ts';
import { changeClub } from './clubs.ts';
import { inChunks, type Shards } from './shard.ts';

const CLUBS_A_READ = 200;
/** Each takes about 30 characters of SQL. */
const PLAYERS_A_READ = 500;

export async function settleAllClubs(shards: Shards, nowMs: number): Promise<void> {
  const date = firstOpenDate(nowMs);
  for (const [shard, { db }] of shards.entries()) {
    for (let after: string | undefined = ''; after !== undefined; ) {
      const isNext = and(gt(clubs.id, after), isBehindIn(shard, date));
      const page: { id: string; club: string }[] = await db
        .select()
        .from(clubs)
        .where(isNext)
        .orderBy(clubs.id)
        .limit(CLUBS_A_READ);
      await settle(
        shards,
        page.map(({ club }) => JSON.parse(club)),
        date,
      );
      after = page[CLUBS_A_READ - 1]?.id;
    }
  }
}

async function settle(shards: Shards, behind: readonly StoredClub[], date: string): Promise<void> {
  const read: ReadEntries = async (shard, wanted) => {
    const db = shards[shard]?.db;
    if (!db) throw new SetupError(`A club has a member in shard ${shard}, which is missing.`);
    const rows: [string][] = [];
    for (const some of inChunks(wanted, PLAYERS_A_READ))
      rows.push(...(await db.values<[string]>(entriesWanted(JSON.stringify(some)))));
    return rows.flat();
  };
  const judged = new Map<string, StoredClub>();
  for (let step = behind; step.length > 0; ) {
    step = await judgeWeeks(step, date, read);
    for (const club of step) judged.set(club.id, club);
  }
  for (const { id, wins: settled = [] } of behind) {
    const wins = judged.get(id)?.wins ?? [];
    // Weeks in which nobody played have nothing to lose.
    if (wins.slice(settled.length).some((win) => win.length > 0))
      await changeClub(shards, id, (club) => withWins(club, wins));
  }
}
