import { Random } from '../../engine/core/random.ts';
import { hintAt } from '../../engine/park/coach/hint.ts';
import { reviewRun } from '../../engine/park/coach/review.ts';
import { randomRun } from '../engine/support/boards.ts';
import { CAMPAIGN } from '../engine/support/campaign.ts';
import { Figures, inMs, percentile, timed } from './engine-figures.ts';

const RUNS_PER_LEVEL = 10;

/** A hint at every position of random runs on every campaign level, boosters included, and a review of each run. */
export default async function hint(): Promise<boolean> {
  const figures = new Figures();
  const random = new Random('hints');
  const runs = CAMPAIGN.flatMap(({ level }) =>
    Array.from({ length: RUNS_PER_LEVEL }, () => ({ level, ...randomRun(level, random, 100, 3) })),
  );
  const hints = runs.flatMap(({ states }) => states.map((state) => timed(() => hintAt(state))));
  const times = hints.map(({ ms }) => ms);
  const slowest = percentile(times, 100);
  const unknown = hints.filter(({ value }) => value.status === 'unknown').length;
  const reviews = runs.map(({ level, moves }) => timed(() => reviewRun(level, moves)).ms);

  figures.check(`slowest of ${hints.length} hints`, inMs(slowest), 'under 100 ms', slowest < 100);
  figures.note('median hint', inMs(percentile(times, 50)));
  figures.check('hints that were unknown', String(unknown), 'none', unknown === 0);
  figures.note(`slowest of ${runs.length} reviews`, inMs(percentile(reviews, 100)));
  return figures.allMet;
}
