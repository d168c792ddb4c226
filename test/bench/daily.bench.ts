import { execFileSync } from 'node:child_process';
import { dailyLevel, searchDaily } from '../../engine/park/daily.ts';
import { slideNeedOf } from '../../engine/park/solver/solve.ts';
import golden from '../engine/park/cases/daily-hashes.json';
import { bundleDailyWorker } from '../engine/park/support/bundle.ts';
import {
  brokenPromises,
  CANDIDATE_LIMIT,
  candidatesTried,
  digestOf,
  TEN_YEARS,
} from '../engine/park/support/daily.ts';
import { median, percentile, Report } from './report.ts';
import { timed } from './timed.ts';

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
  const report = new Report();
  const broken: string[] = [];
  const days = TEN_YEARS.map((date) => {
    const search = searchDaily(date);
    broken.push(...brokenPromises(search).map((promise) => `${date} ${promise}`));
    return { level: search.level, tried: candidatesTried(search), ...search.candidate.spent };
  });
  const most = (field: 'tried' | 'states' | 'arrangements') => Math.max(...days.map((day) => day[field]));
  const isUnchanged = digestOf(days.map(({ level }) => level)) === golden.everyDay;
  const sliding = days.filter(({ level }) => slideNeedOf(level, level.minBays) !== 'nothing').length;

  for (const promise of broken) console.error(promise);
  report.atMost(`broken promises in ${days.length} dates`, broken.length, 0);
  report.atMost('golden digests that differ', Number(!isUnchanged), 0);
  report.note('candidates for a date, median', median(days.map(({ tried }) => tried)));
  report.atMost('candidates for a date, most', most('tried'), CANDIDATE_LIMIT);
  report.note('states in a proof, most', most('states'));
  report.note('arrangements in a proof, most', most('arrangements'));
  report.note('dates on which never sliding costs a bay', (100 * sliding) / days.length, '%');

  const times = TEN_YEARS.map((date) => timed(() => dailyLevel(date)).ms);
  report.atMost('warm, median', median(times), 2, 'ms');
  report.atMost('warm, 99th percentile', percentile(times, 0.99), 10, 'ms');

  const script = bundleDailyWorker({ format: 'iife', globalName: 'daily' });
  const cold = TEN_YEARS.slice(0, COLD_DATES).map((date) => coldMs(script, date));
  report.note(`cold, median of ${COLD_DATES} dates`, median(cold), 'ms');
  return report.met;
}
