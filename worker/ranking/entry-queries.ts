// A player's entry, and its place among those of the player's own shard.
import { type SQL, sql } from 'drizzle-orm';
import { present } from '../../engine/core/result.ts';
import type { Score } from '../../engine/park/score.ts';
import { compile, type Database, type Orm, rowsOf } from '../db/database.ts';
import { counters, cutoffs, entries, players, removals } from '../db/schema.ts';
import {
  CLAIMED_SESSION,
  type Claim,
  type SignedInPlayer,
  selectSignedInPlayer,
} from '../players/session-queries.ts';
import {
  COUNTED_AT_ONCE,
  countBeforeChild,
  countBelow,
  LEAF,
  type Level,
  parseUncounted,
  TOP,
  UNCOUNTED,
} from './counters.ts';
import { rankedDaysOf } from './lists.ts';
import { BIN_SHIFT, packScore } from './packed-score.ts';
import { PAST_STANDING, type PastStanding, placeInPast } from './past-queries.ts';
import type { ScoreRequest } from './types.ts';

/** Each list keeps this many runs in a shard, so that its top 100 still have theirs after a clean-up. */
export const KEPT_RUNS = 300;

export type TimedMoves = Pick<ScoreRequest, 'moves' | 'times'>;

export interface ShardStanding {
  /** Packed. Null for a player with no entry. */
  readonly score: number | null;
  readonly tries: number | null;
  readonly better: number;
  readonly total: number;
  readonly isRemoved: 0 | 1;
}

/** Without a `player` the claim was false, and the rest must not be shown. */
export interface Standing extends ShardStanding {
  readonly player: SignedInPlayer | undefined;
  /** Enough of the day's scores are uncounted to be worth counting. */
  readonly isCountDue: boolean;
}

export interface Submission {
  readonly day: number;
  readonly score: Score;
  readonly run: TimedMoves;
  readonly tries: number | undefined;
  readonly sinceOpeningMs: number;
  /** On how many of the days before the player must be ranked already, for the run to be a regular's. Null if it cannot be. */
  readonly daysForRegular: number | null;
}

/** What another feature does about an entry, in the same call to D1. */
export interface WithEntry {
  /** They run after the entry is stored. */
  statements(orm: Orm): D1PreparedStatement[];
  /** Takes their results, if the claim was true. */
  finish(results: D1Result[]): Promise<void>;
}

const DAY = sql.placeholder('day');
const PLAYER = sql.placeholder('playerId');
const SCORE = sql.placeholder('score');

const betterLeaves = sql`(
  select total(count) from ${counters} where day = ${DAY} and ${sql.raw(`shift = ${LEAF.shift}
    and bucket >= (own.score >> ${BIN_SHIFT} << ${BIN_SHIFT - LEAF.shift}) and bucket < (own.score >> ${LEAF.shift})`)})`;

/** They come as one text, since D1 would bill each child as a row. */
const childrenAt = ({ shift }: Level): SQL =>
  sql`(select scores from ${counters} where day = ${DAY} and ${sql.raw(`shift = ${shift} and bucket = (own.score >> ${shift})`)})`;

/** `better` still lacks the better children of the player's own top bucket and leaf. It and `total` lack the uncounted. */
type StandingRow = ShardStanding & Record<'inTop' | 'inLeaf' | 'uncounted', string | null>;

const isRemoved = sql`exists (select 1 from ${removals} where player_id = ${PLAYER} and day = ${DAY})`;

/** One pass over the top buckets gives the total and the better ones; below, only the better siblings are read. */
const selectStanding = compile<{ day: number; playerId: string }>(sql`
  select own.score, own.tries, total(top.count) as total,
    total(top.count) filter (where top.bucket < (own.score >> ${sql.raw(`${TOP.shift}`)}))
      + ${betterLeaves} as better,
    ${childrenAt(TOP)} as inTop, ${childrenAt(LEAF)} as inLeaf, ${UNCOUNTED} as uncounted,
    own.score is null and ${isRemoved} as isRemoved
  from (select max(score) as score, tries from ${entries} where player_id = ${PLAYER} and day = ${DAY}) as own
  left join ${counters} as top on top.day = ${DAY} and top.shift = ${sql.raw(`${TOP.shift}`)}`);

const selectPastStanding = compile<{ day: number; playerId: string }>(PAST_STANDING);

type Values = Claim &
  Omit<Submission, 'score' | 'run' | 'tries'> & { score: number; run: string; tries: number | null };

const beats = (list: 'everyone' | 'regulars'): SQL =>
  sql`coalesce(${SCORE} < (select ${sql.raw(list)} from ${cutoffs} where day = ${DAY}), 1)`;

/** Changes nothing unless the claim is true, the player is neither barred nor removed, and the score beats their entry. */
const upsertEntry = compile<Values>(sql`
  insert into ${entries} (player_id, day, score, arrival, run, tries, regular)
  select id, ${DAY}, ${SCORE},
    (select max(coalesce(max(arrival), 0) + 1, ${sql.placeholder('sinceOpeningMs')})
      from ${entries} where day = ${DAY} and score = ${SCORE}),
    iif(regular or ${beats('everyone')}, ${sql.placeholder('run')}, null),
    ${sql.placeholder('tries')}, regular
  from (
    select ${players.id} as id,
      iif(${beats('regulars')} and ${rankedDaysOf(sql`${PLAYER}`, DAY)} >= ${sql.placeholder('daysForRegular')}, 1, null) as regular
    from ${CLAIMED_SESSION} and not ${players.barred} and not ${isRemoved})
  where true
  on conflict (player_id, day) do update
    set score = excluded.score, arrival = excluded.arrival, run = excluded.run, tries = excluded.tries, regular = excluded.regular,
      first_try = iif(${entries.tries} = 1, 1, first_try)
    where excluded.score < ${entries.score}`);

/** A first try may arrive after the run that improved on it: an outbox sends the best first, and a device may be offline. */
const noteFirstTry = compile<Values>(sql`
  update ${entries} set first_try = 1
  where player_id = ${PLAYER} and day = ${DAY} and tries is not 1 and first_try is null
    and exists (select 1 from ${CLAIMED_SESSION})`);

const lastKept = (among: string): SQL =>
  sql`(select score from ${entries} where day = ${DAY} ${sql.raw(`${among} order by score limit 1 offset ${KEPT_RUNS - 1}`)})`;

/**
 * Finding the cutoffs reads 600 rows, so only one in 16 of the entries whose run was kept moves them. A cutoff that lags
 * only keeps a few runs more.
 */
const moveCutoffs = compile<Values>(sql`
  insert into ${cutoffs} (day, everyone, regulars)
  select ${DAY}, everyone, ${lastKept('and regular = 1')} from (
    select ${lastKept('')} as everyone
    from ${entries} where player_id = ${PLAYER} and day = ${DAY} and score = ${SCORE} and run is not null
      and (arrival % 16 = 0 or not exists (select 1 from ${cutoffs} where day = ${DAY}))
    limit 1)
  where everyone is not null
  on conflict (day) do update set everyone = excluded.everyone, regulars = excluded.regulars
    where (everyone, regulars) is not (excluded.everyone, excluded.regulars)`);

export async function readStanding(db: Database, claim: Claim, day: number): Promise<Standing> {
  const values = { ...claim, day };
  const statements = [selectPastStanding, selectSignedInPlayer, selectStanding];
  const [past, ...results] = await db((orm) =>
    orm.$client.batch(statements.map((each) => each(orm, values))),
  );
  const [folded] = rowsOf<PastStanding>(past);
  return { ...standingOf(results), ...(folded && placeInPast(folded)) };
}

/** One atomic call checks the session, keeps the better result, and reads the rank. */
export async function submitScore(
  db: Database,
  claim: Claim,
  submission: Submission,
  also: WithEntry,
): Promise<Standing> {
  const { score, run, tries = null } = submission;
  const values = { ...claim, ...submission, score: packScore(score), run: JSON.stringify(run), tries };
  const statements = [
    upsertEntry,
    ...(tries === 1 ? [noteFirstTry] : []),
    moveCutoffs,
    selectSignedInPlayer,
    selectStanding,
  ];
  const results = await db((orm) =>
    orm.$client.batch([...statements.map((statement) => statement(orm, values)), ...also.statements(orm)]),
  );
  const others = results.splice(statements.length);
  const standing = standingOf(results.slice(-2));
  if (standing.player) await also.finish(others);
  return standing;
}

function standingOf([sessions, standings]: D1Result[]): Standing {
  const { inTop, inLeaf, uncounted, ...own } = present(rowsOf<StandingRow>(standings)[0], 'a standing');
  const [score, recent] = [own.score ?? 0, parseUncounted(uncounted)];
  const inBuckets = countBeforeChild(inTop, TOP, score) + countBeforeChild(inLeaf, LEAF, score);
  return {
    ...own,
    better: own.better + inBuckets + countBelow(recent, score),
    total: own.total + countBelow(recent, Number.POSITIVE_INFINITY),
    isCountDue: recent.length >= COUNTED_AT_ONCE,
    player: rowsOf<SignedInPlayer>(sessions)[0],
  };
}
