import { Random } from '../../engine/core/random.ts';
import { dailyLevel } from '../../engine/park/daily.ts';
import { endlessLevel } from '../../engine/park/endless/make.ts';
import { clearPercentOf } from '../../engine/park/endless/name.ts';
import { startRun } from '../../engine/park/rules.ts';
import { clearsOf, playBot } from '../../engine/park/solver/bot.ts';
import { packPark } from '../../engine/park/solver/packed-park.ts';
import golden from '../engine/park/cases/endless-hashes.json';
import { digestOf, TEN_YEARS } from '../engine/park/support/daily.ts';
import { brokenEndlessPromises, GRADES, namesOfGrade } from '../engine/park/support/endless.ts';
import { playPlanner } from './planner.ts';
import { mean, median, percentile, Report } from './report.ts';
import { timed } from './timed.ts';

const EACH_TWIST = 20;
const FRESH_PLAYS = 400;
const PLANNER = { sends: 3, plays: 10 };

/** Endless boards at each grade: that they keep their promises, how hard they are, and how long one takes. */
export default async function endless(): Promise<boolean> {
  const report = new Report();
  for (const name of namesOfGrade(5, 2)) endlessLevel(name);
  for (const date of TEN_YEARS.slice(0, 200)) dailyLevel(date);

  const grades = GRADES.map((grade) => {
    // Each board is timed next to a daily park, so that a busy machine slows both alike.
    const boards = namesOfGrade(grade, EACH_TWIST).map((name, index) => {
      const dailyMs = timed(() => dailyLevel(TEN_YEARS[grade * 300 + index])).ms;
      const { value: level, ms } = timed(() => endlessLevel(name));
      return { name, level, ms, dailyMs };
    });
    const parks = boards.map(({ level }) => packPark(startRun(level).state));
    const random = new Random(`fresh/${grade}`);
    const percents = parks.map((park) => (100 * clearsOf(playBot(park, FRESH_PLAYS, random))) / FRESH_PLAYS);
    const planned = parks.map((park) => playPlanner(park, PLANNER.sends, PLANNER.plays, random));
    const planner = (100 * mean(planned)) / PLANNER.plays;
    const aim = clearPercentOf(grade);
    const near = percents.filter((percent) => Math.abs(percent - aim) <= 15).length;
    const slowMs = percentile(
      boards.map(({ ms }) => ms),
      0.99,
    );

    report.atMost(
      `grade ${grade}: bot clears ${mean(percents).toFixed(1)}%, points from ${aim}%`,
      Math.abs(mean(percents) - aim),
      5,
    );
    report.atLeast('  boards within 15 points', (100 * near) / boards.length, 90, '%');
    report.note(`  cleared by looking ${PLANNER.sends} sends ahead`, planner, '%');
    report.atMost(
      `  99th percentile, ${slowMs.toFixed(0)} ms, in median dailies`,
      slowMs / median(boards.map(({ dailyMs }) => dailyMs)),
      100,
    );
    return { boards, planner, bot: mean(percents) };
  });

  // If the top grades were only unlucky, planning would not help on them, and they would be no harder for it.
  const top = grades.slice(6);
  const falls = top.map(({ planner }, index) => grades[5 + index].planner - planner);
  report.atLeast('grades 7 to 10: least fall for the planner, in points', Math.min(...falls), 2);
  report.atLeast(
    'grades 7 to 10: least lead of the planner, in points',
    Math.min(...top.map(({ planner, bot }) => planner - bot)),
    20,
  );

  const boards = grades.flatMap((grade) => grade.boards);
  const broken = boards.flatMap(({ name, level }) => brokenEndlessPromises(name, level));
  for (const promise of broken) console.error(promise);
  report.atMost(`broken promises in ${boards.length} boards`, broken.length, 0);
  const digest = digestOf(boards.map(({ level }) => level));
  if (digest !== golden.twentyOfEachTwist) console.error(`The digest is ${digest}`);
  report.atMost('golden digests that differ', Number(digest !== golden.twentyOfEachTwist), 0);
  report.note('a board, median', median(boards.map(({ ms }) => ms)), 'ms');
  return report.met;
}
