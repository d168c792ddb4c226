/** How often a player who looks ahead earns three stars on the Master boards, and at grade 10 for comparison. */
import { endlessLevel } from '../../engine/park/endless/make.ts';
import { MASTER_BOARDS, TOP_GRADE } from '../../engine/park/endless/name.ts';
import type { Level } from '../../engine/park/level.ts';
import { DEMANDS } from '../../engine/park/master/grades.ts';
import { startRun } from '../../engine/park/rules.ts';
import { chanceOf, outlookOf } from '../../engine/park/solver/outlook.ts';
import { packPark } from '../../engine/park/solver/packed-park.ts';
import { masterBoard } from '../engine/park/support/master.ts';
import { median, Report } from './report.ts';

const namesOf = (grade: number, length: number) =>
  Array.from({ length }, (_, at) => ({ grade, number: at + 1 }));

const winPercents = (levels: Level[], looksAhead: number) =>
  levels.map((level) => 100 * chanceOf(outlookOf(packPark(startRun(level).state), level.target), looksAhead));

export default function run(): boolean {
  const report = new Report();
  report.note(
    'grade 10, 3 ahead: median',
    median(winPercents(namesOf(TOP_GRADE, 100).map(endlessLevel), 3)),
    '%',
  );
  for (const { grade, looksAhead, winPercent } of DEMANDS) {
    const percents = winPercents(namesOf(grade, MASTER_BOARDS).map(masterBoard), looksAhead);
    report.note(`grade ${grade}, ${looksAhead} ahead: median`, median(percents), '%');
    report.atMost(`grade ${grade}, ${looksAhead} ahead: most`, Math.max(...percents), winPercent, '%');
  }
  return report.met;
}
