// Start-up may take a second of CPU, and a request 10 ms. So what is slow only the first time is done once here.

import { drizzle } from 'drizzle-orm/d1';
import { boardHash } from '../engine/park/board-hash.ts';
import { factsOfProgress, progressOfFacts } from '../engine/park/facts.ts';
import { splitMoves } from '../engine/park/moves.ts';
import { isAtHandPace } from '../engine/park/pace.ts';
import { NO_PROGRESS, progressSchema, withDailyResult } from '../engine/park/progress.ts';
import { LEVEL_COUNT } from '../engine/park/zones.ts';
import { closesAtMs, FIRST_PARK_DATE } from '../engine/site/calendar.ts';
import { groupFacts } from '../engine/site/facts.ts';
import { LANGUAGE_CODES } from '../engine/site/languages.ts';
import { campaignLevel } from './boards/campaign.ts';
import { readDaily } from './boards/queries.ts';
import { readMemberships } from './clubs/memberships.ts';
import type { Database } from './db/database.ts';
import { readSeatedLeague } from './leagues/answers.ts';
import { seatWithEntry } from './leagues/seating.ts';
import { parseName } from './names/names.ts';
import { openArcadeChallenge } from './pages/arcade-challenges.ts';
import { createPlayer, updatePlayer } from './players/queries.ts';
import { hashRecoveryCode } from './players/secrets.ts';
import { redeemRecoveryCode } from './players/session-queries.ts';
import { submitScore } from './ranking/entry-queries.ts';
import { judgeRun } from './ranking/judge.ts';
import { readListPart } from './ranking/list-queries.ts';
import { RECIPES } from './ranking/summaries.ts';
import { answerSync, syncRequest } from './sync/routes.ts';

const ROUNDS = 3;
const SCORE = { stars: 3, peak: 2, ms: 1 } as const;

export async function warmUp(): Promise<void> {
  // A pattern is compiled on its second use, and once more for text that is not Latin. The filter's rarer patterns,
  // which few names reach, are left to those.
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of ['Mina Park', '민아 さくら 🎡']) parseName(name);

    // The first number that is formatted loads its language's rules.
    for (const language of LANGUAGE_CODES) openArcadeChallenge('/vs/dodge/123456/4210/63/v1', language, '');

    const level = campaignLevel(LEVEL_COUNT);
    boardHash(level);
    const run = { moves: level.solution, times: splitMoves(level.solution).map((_, at) => 1000 * (at + 1)) };
    judgeRun(level, run);
    isAtHandPace(run);

    await warmQueries();

    const played = withDailyResult(NO_PROGRESS, FIRST_PARK_DATE, SCORE, { begunOnItsDate: true });
    progressOfFacts(groupFacts(factsOfProgress(progressSchema.parse(played))), FIRST_PARK_DATE);
  }
  await warmResult();
  collectGarbage();
}

/**
 * Start-up leaves the heap just short of its first full collection, which would add 7 ms to the first request. Symbols
 * are made in the old generation, so these bring it on now.
 */
function collectGarbage(): void {
  for (let count = 0; count < 100_000; count++) Symbol();
}

/** Start-up may reach no database, so this one answers every query with the same rows. */
function databaseOf(results: readonly object[]): Database {
  const statement = {
    bind: () => statement,
    raw: async () => [],
    run: async () => ({ results }),
    all: async () => ({ results }),
  };
  const client = {
    prepare: () => statement,
    batch: async ({ length }: unknown[]) => Array(length).fill({ results }),
  };
  return (work) => work(drizzle(client as unknown as D1Database));
}

/** The day's largest request: a score, with its list, league, clubs and facts. */
async function warmResult(): Promise<void> {
  const db = databaseOf([]);
  const claim = {
    playerId: '',
    token: '',
    tokenHash: '',
    nowMs: closesAtMs(FIRST_PARK_DATE),
    db,
    async takeHistoryTurn() {},
  };
  const submission = {
    day: 1,
    score: SCORE,
    run: { moves: '', times: [] },
    tries: 1,
    sinceOpeningMs: 0,
    daysForRegular: 0,
  };
  const facts = { 'park.day': { [FIRST_PARK_DATE]: { best: SCORE } }, 'park.level': { 1: SCORE } };
  // Some of these fail for want of real rows, but only once most of their work is done.
  await Promise.allSettled([
    submitScore(db, claim, submission, seatWithEntry(claim, FIRST_PARK_DATE)),
    readListPart(db, 1).then((part) => RECIPES['ranking?list=both'].merge([part])),
    readSeatedLeague(claim),
    readMemberships(db, ''),
    answerSync(
      { ...claim, db: databaseOf([{ pages: '[]', storedBytes: 0 }]) },
      syncRequest.parse({ since: 0, facts }),
    ),
  ]);
}

/** drizzle builds these queries anew for each request. */
async function warmQueries(): Promise<void> {
  const db = databaseOf([{ id: '', name: '' }]);
  const session = {
    tokenHash: await hashRecoveryCode('o-1'),
    expiresAtMs: 0,
    createdAtMs: 0,
    browser: '',
    system: '',
    isDevice: true,
  };
  await createPlayer(db, { id: '', name: '', recoveryHash: '', createdAtMs: 0 }, session);
  await redeemRecoveryCode(db, '', session);
  await updatePlayer(db, '', { name: '' });
  await readDaily(db, FIRST_PARK_DATE);
}
