import { Random } from '../../engine/core/random.ts';
import { hintAt } from '../../engine/park/coach/hint.ts';
import { reviewRun } from '../../engine/park/coach/review.ts';
import { randomRun } from '../engine/park/support/boards.ts';
import { CAMPAIGN } from '../engine/park/support/campaign.ts';
import { median, Report } from './report.ts';
import { timed } from './timed.ts';

const RUNS_PER_LEVEL = 10;

/** A hint at every position of random runs on every campaign level, boosters included, and a review of each run. */
export default async function hint(): Promise<boolean> {
  const report = new Report();
  const random = new Random('hints');
  const runs = CAMPAIGN.flatMap(({ level }) =>
    Array.from({ length: RUNS_PER_LEVEL }, () => ({ level, ...randomRun(level, random, 100, 3) })),
  );
  const hints = runs.flatMap(({ states }) => states.map((state) => timed(() => hintAt(state))));
  const times = hints.map(({ ms }) => ms);
  const unknown = hints.filter(({ value }) => value.status === 'unknown').length;
  const reviews = runs.map(({ level, moves }) => timed(() => reviewRun(level, moves)).ms);

  report.atMost(`slowest of ${hints.length} hints`, Math.max(...times), 100, 'ms');
  report.note('median hint', median(times), 'ms');
  report.atMost('hints that were unknown', unknown, 0);
  report.note(`slowest of ${runs.length} reviews`, Math.max(...reviews), 'ms');
  return report.met;
}
