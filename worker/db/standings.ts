import { sql } from 'drizzle-orm';
import { present } from '../../engine/core/result.ts';
import type { Score } from '../../engine/park/score.ts';
import type { ScoreRequest, StandingAnswer } from '../contract.ts';
import type { Database } from './database.ts';
import { CHILD_BITS, LOWER_SHIFTS, packScore, TOP_SHIFT, unpackScore } from './packed-score.ts';
import { counters, entries, players } from './schema.ts';
import { CLAIMED_SESSION, type Claim, type Session, selectSession } from './sessions.ts';
import { compile, rowsOf } from './statement.ts';

export const TOP_SIZE = 100;

export type Run = Pick<ScoreRequest, 'moves' | 'times'>;

/** A player's place in a day. Without a `session` the claim was false, and the rest must not be shown. */
export interface Standing {
  readonly session: Session | undefined;
  readonly answer: StandingAnswer;
}

interface StandingRow {
  readonly score: number | null;
  readonly better: number;
  readonly total: number;
}

const DAY = sql.placeholder('day');
const PLAYER = sql.placeholder('playerId');
const SCORE = sql.placeholder('score');

const betterSiblings = LOWER_SHIFTS.map(
  (shift) => sql`(
    select total(count) from ${counters} where day = ${DAY} and ${sql.raw(`shift = ${shift}
      and bucket >= (own.score >> ${shift + CHILD_BITS} << ${CHILD_BITS}) and bucket < (own.score >> ${shift})`)})`,
);

/** One pass over the top buckets gives the total and the better ones; below, only the better siblings are read. */
const selectStanding = compile<{ day: number; playerId: string }>(sql`
  select own.score, total(top.count) as total,
    total(top.count) filter (where top.bucket < (own.score >> ${sql.raw(`${TOP_SHIFT}`)}))
      + ${sql.join(betterSiblings, sql` + `)} as better
  from (select max(score) as score from ${entries} where player_id = ${PLAYER} and day = ${DAY}) as own
  left join ${counters} as top on top.day = ${DAY} and top.shift = ${sql.raw(`${TOP_SHIFT}`)}`);

/** Changes nothing unless the claim is true, the player is not barred and the score beats their entry. */
const upsertEntry = compile<Claim & { day: number; score: number; run: string }>(sql`
  insert into ${entries} (player_id, day, score, arrival, run)
  select ${players.id}, ${DAY}, ${SCORE},
    (select coalesce(max(arrival), 0) + 1 from ${entries} where day = ${DAY} and score = ${SCORE}),
    iif(
      exists (select 1 from ${entries} where day = ${DAY} and score <= ${SCORE} limit 1 offset ${TOP_SIZE - 1}),
      null, ${sql.placeholder('run')})
  from ${CLAIMED_SESSION} and not ${players.barred}
  on conflict (player_id, day) do update
    set score = excluded.score, arrival = excluded.arrival, run = excluded.run
    where excluded.score < ${entries.score}`);

export async function readStanding(db: Database, claim: Claim, day: number): Promise<Standing> {
  const values = { ...claim, day };
  return standingOf(
    await db((orm) => orm.$client.batch([selectSession(orm, values), selectStanding(orm, values)])),
  );
}

/** One atomic call checks the session, keeps the better result, moves the counters and reads the rank. */
export async function submitScore(
  db: Database,
  claim: Claim,
  day: number,
  score: Score,
  run: Run,
): Promise<Standing> {
  const values = { ...claim, day, score: packScore(score), run: JSON.stringify(run) };
  const results = await db((orm) =>
    orm.$client.batch([upsertEntry(orm, values), selectSession(orm, values), selectStanding(orm, values)]),
  );
  return standingOf(results.slice(1));
}

function standingOf([sessions, standings]: D1Result[]): Standing {
  const { score, better, total } = present(rowsOf<StandingRow>(standings)[0], 'a standing');
  return {
    session: rowsOf<Session>(sessions)[0],
    answer:
      score === null
        ? { best: null, rank: null, total }
        : { best: unpackScore(score), rank: better + 1, total },
  };
}
