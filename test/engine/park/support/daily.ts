import { createHash } from 'node:crypto';
import { boardHash } from '../../../../engine/park/board-hash.ts';
import type { DailySearch } from '../../../../engine/park/daily.ts';
import type { Level } from '../../../../engine/park/level.ts';
import { proveLevel } from '../../../../engine/park/level-proof.ts';
import { clearsOf } from '../../../../engine/park/solver/bot.ts';
import { DEFAULT_BUDGET } from '../../../../engine/park/solver/search.ts';
import { addDays, FIRST_PARK_DATE } from '../../../../engine/site/calendar.ts';

export const TEN_YEARS = Array.from({ length: 3650 }, (_, day) => addDays(FIRST_PARK_DATE, day));

/** Far more than any of the ten years needs, and far fewer than the search allows itself. */
export const CANDIDATE_LIMIT = 100;

export const candidatesTried = ({ tally }: DailySearch) =>
  Object.values(tally).reduce((sum, count) => sum + count, 0);

export const digestOf = (levels: readonly Level[]) =>
  createHash('sha256').update(levels.map(boardHash).join('\n')).digest('hex');

/** The promises about a daily park that this one breaks. The figures are written out, not taken from the recipe. */
export function brokenPromises(search: DailySearch) {
  const { level, record, candidate, tally } = search;
  const { rides } = level;
  const failPercent = 100 - (100 * clearsOf(record)) / record.plays;
  const kept = {
    proven: proveLevel(level).ok,
    size: level.cols === 7 && level.rows === 9 && level.bays === 4 && level.plaza === 5,
    colors: new Set(rides.map(({ color }) => color)).size === 5,
    rails: rides.filter(({ rail }) => rail).length === 3,
    obstacles: level.obstacles?.map(({ kind }) => kind).join() === 'fountain,flowerbed',
    mysteries: candidate.park.state.depot.some(({ hidden }) => hidden),
    lock: rides.filter(({ maintenance }) => maintenance).length === 1,
    groups: /\w\w/.test(level.queue),
    band: record.plays === 80 && failPercent >= 42 && failPercent <= 85,
    candidates: candidatesTried(search) <= CANDIDATE_LIMIT,
    budget:
      !tally['out-of-budget'] &&
      candidate.spent.states * 10 < DEFAULT_BUDGET.states &&
      candidate.spent.arrangements * 10 < DEFAULT_BUDGET.arrangements,
  };
  return Object.entries(kept).flatMap(([promise, isKept]) => (isKept ? [] : promise));
}
