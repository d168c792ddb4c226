import { sql } from 'drizzle-orm';
import { closesAtMs, dateInKorea, FIRST_PARK_DATE } from '../../engine/site/calendar.ts';
import type { Fact } from '../../engine/site/facts.ts';
import { compile, type Database, rowsOf } from '../db/database.ts';
import { retry, ShardFull, TryAgain } from '../db/retry.ts';
import { factPages, players } from '../db/schema.ts';
import {
  CLAIMED_SESSION,
  type Claim,
  type SignedInPlayer,
  selectSignedInPlayer,
} from '../players/session-queries.ts';
import { type Growth, isPossible } from './allowance.ts';
import { openPage, type StoredPage, storedPage } from './packing.ts';
import { changedPages, hasFactOf, type Page } from './pages.ts';

const DAY_MS = 86_400_000;
const RETRIES = { attempts: 8, backoffMs: 40 };
/** Two years of daily parks, which a new device fetches well within the free plan's CPU limit. */
const MOST_PAGES = 24;

/** The pages that changed after a revision, in the order of their names. They start after the one named. */
interface Wanted {
  readonly since: number;
  readonly after: string;
}

/** Without a `player` the claim was false, and nothing was read or written. */
interface Exchange {
  readonly player: SignedInPlayer | undefined;
  /** Those that changed after the revision asked for, and those that the added facts belong in. */
  readonly pages: readonly Page[];
  /** The player's latest. */
  readonly revision: number;
  /** Whether anything stored is from the revision asked for. If not, a restore may have undone it. */
  readonly knowsSince: boolean;
  /** The last page that was wanted, if the most were read and so more may follow. */
  readonly last?: string | null;
  /** The added facts were not stored, because the account or its shard has no room. */
  readonly isUnsaved?: boolean;
}

interface PagesRow {
  readonly last: string | null;
  readonly latest: number | null;
  readonly hasSince: number | null;
  readonly pages: string;
  readonly storedBytes: number;
  readonly createdAtMs: number | null;
}

const PLAYER = sql.placeholder('playerId');

const selectPages = compile<Claim & Wanted & { names: string; mostPages: number }>(sql`
  with wanted as materialized (
    select page from ${factPages}
    where player_id = ${PLAYER} and revision > ${sql.placeholder('since')} and page > ${sql.placeholder('after')}
    order by page limit ${sql.placeholder('mostPages')})
  select max(revision) as latest, max(revision = ${sql.placeholder('since')}) as hasSince,
    total(length(facts)) as storedBytes, (select created_at_ms from ${players} where id = ${PLAYER}) as createdAtMs,
    (select max(page) from wanted having count(*) = ${sql.placeholder('mostPages')}) as last,
    json_group_array(json_object('name', page, 'revision', revision, 'facts', json(facts))) filter (
      where page in (select page from wanted union all select value from json_each(${sql.placeholder('names')}))
    ) as pages
  from ${factPages} where player_id = ${PLAYER} and exists (select 1 from ${CLAIMED_SESSION})`);

/** Writes only over the revision that was read. Selecting the player keeps a race with an erasure from leaving rows. */
const upsertPages = compile<{ playerId: string; pages: string; latest: number }>(sql`
  insert into ${factPages} (player_id, page, revision, facts)
  select ${players.id}, value ->> 'name', value ->> 'revision', value -> 'facts'
  from ${players}, json_each(${sql.placeholder('pages')})
  where ${players.id} = ${PLAYER}
    and ${sql.placeholder('latest')} = (select coalesce(max(revision), 0) from ${factPages} where player_id = ${PLAYER})
  on conflict (player_id, page) do update set revision = excluded.revision, facts = excluded.facts`);

/** One call checks the session and reads. A second is made only if the facts add something, and `admit` does not throw. */
export async function exchangeFacts(
  db: Database,
  claim: Claim,
  { since, after }: Wanted,
  added: readonly Fact[],
  admit: (growth: Growth) => Promise<void>,
): Promise<Exchange> {
  const names = JSON.stringify([...new Set(added.map(({ kind, key }) => kind.pageOf(key)))]);
  const values = { ...claim, since, after, mostPages: MOST_PAGES, names };
  return retry<Exchange>(RETRIES, async () => {
    const [sessions, found] = await db((orm) =>
      orm.$client.batch([selectSignedInPlayer(orm, values), selectPages(orm, values)]),
    );
    const [player] = rowsOf<SignedInPlayer>(sessions);
    const [row] = rowsOf<PagesRow>(found);
    if (!player || !row) return { player, pages: [], revision: 0, knowsSince: true };

    const [latest, read]: [number, StoredPage[]] = [row.latest ?? 0, JSON.parse(row.pages)];
    const stored = read.map(openPage);
    const knowsSince = since === 0 || row.hasSince === 1 || stored.some((page) => hasFactOf(page, since));
    const unchanged = { player, pages: stored, last: row.last, revision: latest, knowsSince };
    // Revisions follow the clock, so that those written after a restore are not the numbers that it undid.
    const changed = changedPages(stored, added, Math.max(latest + 1, Math.floor(claim.nowMs / 1000)));
    if (!changed[0]) return unchanged;

    const today = dateInKorea(claim.nowMs);
    const written = changed.map((page) => storedPage(page, today));
    const replaced = read.filter((page) => changed.some(({ name }) => name === page.name));
    const ageDays = Math.max(0, claim.nowMs - (row.createdAtMs ?? closesAtMs(FIRST_PARK_DATE))) / DAY_MS;
    const growth = {
      storedBytes: row.storedBytes,
      addedBytes: bytesOf(written) - bytesOf(replaced),
      ageDays,
    };
    if (!isPossible(growth, today)) return { ...unchanged, isUnsaved: true };
    await admit(growth);
    try {
      const write = { playerId: claim.playerId, pages: JSON.stringify(written), latest };
      if ((await db((orm) => upsertPages(orm, write).run())).meta.changes === 0)
        return new TryAgain('Other writes kept changing the progress');
    } catch (error) {
      if (!(error instanceof ShardFull)) throw error;
      return { ...unchanged, isUnsaved: true };
    }
    const pages = [...new Map([...stored, ...changed].map((page) => [page.name, page])).values()];
    return { ...unchanged, pages, revision: changed[0].revision };
  });
}

function bytesOf(pages: readonly StoredPage[]): number {
  return pages.reduce((bytes, { facts }) => bytes + JSON.stringify(facts).length, 0);
}
