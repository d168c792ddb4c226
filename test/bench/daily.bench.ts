import { execFileSync } from 'node:child_process';
import { dailyLevel, searchDaily } from '../../engine/park/daily.ts';
import { slideNeedOf } from '../../engine/park/solver/slide-need.ts';
import golden from '../engine/cases/daily-hashes.json';
import { bundleDailyWorker } from '../engine/support/bundle.ts';
import {
  brokenPromises,
  CANDIDATE_LIMIT,
  candidatesTried,
  digestOf,
  TEN_YEARS,
} from '../engine/support/daily.ts';
import { Figures, inMs, percentile, timed } from './engine-figures.ts';

const COLD_DATES = 9;

/** The first call in a new process, with the code loaded but never run. */
function coldMs(script: string, date: string): number {
  const input = `${script}
    const timed = ${timed};
    console.log(timed(() => daily.dailyLevel('${date}')).ms);`;
  return Number(execFileSync(process.execPath, [], { input, encoding: 'utf8' }));
}

/** Ten years of daily parks: that each keeps its promises and its board, and how long one takes. */
export default async function daily(): Promise<boolean> {
  const figures = new Figures();
  const broken: string[] = [];
  const days = TEN_YEARS.map((date) => {
    const search = searchDaily(date);
    broken.push(...brokenPromises(search).map((promise) => `${date} ${promise}`));
    return { level: search.level, tried: candidatesTried(search), ...search.candidate.spent };
  });
  const most = (field: 'tried' | 'states' | 'arrangements') => Math.max(...days.map((day) => day[field]));
  const isUnchanged = digestOf(days.map(({ level }) => level)) === golden.everyDay;
  const sliding = days.filter(({ level }) => slideNeedOf(level, level.minBays) !== 'nothing').length;

  figures.check(
    `broken promises in ${days.length} dates`,
    broken.slice(0, 3).join(', ') || 'none',
    'none',
    broken.length === 0,
  );
  figures.check('golden digest', isUnchanged ? 'the same' : 'differs', 'the same', isUnchanged);
  figures.check(
    'candidates, median and most',
    `${percentile(
      days.map(({ tried }) => tried),
      50,
    )}, ${most('tried')}`,
    `at most ${CANDIDATE_LIMIT}`,
    most('tried') <= CANDIDATE_LIMIT,
  );
  figures.note('costliest proof', `${most('states')} states, ${most('arrangements')} arrangements`);
  figures.note('never sliding costs a bay', `${((100 * sliding) / days.length).toFixed(0)}% of dates`);

  const times = TEN_YEARS.map((date) => timed(() => dailyLevel(date)).ms);
  const [median, slow] = [percentile(times, 50), percentile(times, 99)];
  figures.check('warm, median', inMs(median), 'at most 2 ms', median <= 2);
  figures.check('warm, 99th percentile', inMs(slow), 'at most 10 ms', slow <= 10);

  const script = bundleDailyWorker({ format: 'iife', globalName: 'daily' });
  const cold = TEN_YEARS.slice(0, COLD_DATES).map((date) => coldMs(script, date));
  figures.note(`cold, median of ${COLD_DATES} dates`, inMs(percentile(cold, 50)));
  return figures.allMet;
}
