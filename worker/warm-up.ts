// Start-up may take a second of CPU, and a request 10 ms. So what is slow only the first time is done once here.

import { drizzle } from 'drizzle-orm/d1';
import { boardHash } from '../engine/park/board-hash.ts';
import { factsOfProgress, progressOfFacts } from '../engine/park/facts.ts';
import { splitMoves } from '../engine/park/moves.ts';
import { NO_PROGRESS, progressSchema, withDailyResult } from '../engine/park/progress.ts';
import { LEVEL_COUNT } from '../engine/park/zones.ts';
import { FIRST_PARK_DATE } from '../engine/site/calendar.ts';
import { groupFacts } from '../engine/site/facts.ts';
import { LANGUAGE_CODES } from '../engine/site/languages.ts';
import { campaignLevel } from './boards/campaign.ts';
import { readDaily } from './boards/queries.ts';
import type { Database } from './db/database.ts';
import { parseName } from './names/names.ts';
import { openArcadeChallenge } from './pages/arcade-challenges.ts';
import { createPlayer, updatePlayer } from './players/queries.ts';
import { hashRecoveryCode } from './players/secrets.ts';
import { redeemRecoveryCode } from './players/session-queries.ts';
import { judgeRun } from './ranking/judge.ts';

const ROUNDS = 3;

export async function warmUp(): Promise<void> {
  // A pattern is compiled on its second use, and once more for text that is not Latin. The filter's rarer patterns,
  // which few names reach, are left to those.
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of ['Mina Park', '민아 さくら 🎡']) parseName(name);

    // The first number that is formatted loads its language's rules.
    for (const language of LANGUAGE_CODES) openArcadeChallenge('/vs/dodge/123456/4210/63/v1', language, '');

    const level = campaignLevel(LEVEL_COUNT);
    boardHash(level);
    judgeRun(level, {
      moves: level.solution,
      times: splitMoves(level.solution).map((_, at) => 1000 * (at + 1)),
    });

    await warmQueries();

    const played = withDailyResult(
      NO_PROGRESS,
      FIRST_PARK_DATE,
      { stars: 3, peak: 2, ms: 1 },
      { begunOnItsDate: true },
    );
    progressOfFacts(groupFacts(factsOfProgress(progressSchema.parse(played))), FIRST_PARK_DATE);
  }
}

/** drizzle builds these queries anew for each request. Start-up may reach no database, so one row answers them all. */
async function warmQueries(): Promise<void> {
  const result = { results: [{ id: '', name: '' }] };
  const statement = { bind: () => statement, raw: async () => [], run: async () => result };
  const client = {
    prepare: () => statement,
    batch: async ({ length }: unknown[]) => Array(length).fill(result),
  };
  const db: Database = (work) => work(drizzle(client as unknown as D1Database));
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
