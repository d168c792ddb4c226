import { addDays, dateInKorea } from '../../engine/site/calendar.ts';
import type { DailyBoards } from '../boards/daily-boards.ts';
import { askCaretaker } from '../db/caretakers.ts';
import type { Scope } from '../http/scope.ts';
import { log, tolerate } from '../runtime/log.ts';
import { CLUB_CHORES } from './caretaker.ts';

const PREPARED_DAYS_AHEAD = 2;

/** It only hands work out, to stay within the free plan's 10 ms and 50 queries. A job that fails stops no other. */
export async function runCron(scope: Scope, boards: DailyBoards): Promise<void> {
  const { nowMs, shards } = scope;
  const attempt = (job: () => Promise<unknown>) => tolerate('upkeep-failed', job);
  for (let ahead = 0; ahead <= PREPARED_DAYS_AHEAD; ahead++) {
    const date = addDays(dateInKorea(nowMs), ahead);
    if (await attempt(() => boards.refresh(scope, date))) log('info', 'board-prepared', { date });
  }
  for (const chore of Object.keys(CLUB_CHORES) as (keyof typeof CLUB_CHORES)[])
    await attempt(() => askCaretaker(scope, 0, (first) => first.tendClubs(chore, nowMs)));
  await Promise.all(
    Array.from({ length: shards.count }, (_, shard) =>
      attempt(() => askCaretaker(scope, shard, (caretaker) => caretaker.tend(shard, nowMs))),
    ),
  );
}
