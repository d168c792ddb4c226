import { RUNGS } from '../../engine/chunkey/gauntlet.ts';
import { FIELDS, RIVALS } from '../../engine/chunkey/roster.ts';
import { habitsOf, PAIRS, rankPairs, throwsOf, winRate } from '../engine/chunkey/support.ts';
import { Report } from './report.ts';

/** Chunkey's levels, gear and rivals, by seeded matches between the computer's players. */
export default async function benchChunkey(): Promise<boolean> {
  const report = new Report();
  for (const [level, against] of [
    ['hard', 'normal'],
    ['normal', 'easy'],
    ['hard', 'easy'],
  ]) {
    report.atLeast(
      `${level} beats ${against}, of 1,000 matches`,
      winRate(level, against, 1000) * 100,
      75,
      '%',
    );
  }
  compareGear(report);
  compareRivals(report);
  for (const { number, rival, field } of RUNGS) {
    report.note(
      `rung ${number}: ${rival} beats normal on ${field}, of 400`,
      winRate(rival, 'normal', 400, field) * 100,
      '%',
    );
  }
  return report.met;
}

/** A pair plays 1,600 matches a field, so chance moves its share by about 1.3 points. */
function compareGear(report: Report): void {
  const rankings = FIELDS.map((field) => rankPairs('hard', field, 200));
  for (const [index, ranking] of rankings.entries()) {
    for (const { stone, spear, rate } of ranking)
      report.note(`${FIELDS[index]}: ${stone} and ${spear} win`, rate * 100, '%');
  }
  const furthestBehind = PAIRS.map(({ stone, spear }) => {
    const gaps = rankings.map(
      (ranking) =>
        ranking[0].rate - ranking.find((pair) => pair.stone === stone && pair.spear === spear).rate,
    );
    return Math.max(...gaps);
  });
  report.atLeast(
    'on some field, every pair trails the best by',
    Math.min(...furthestBehind) * 100,
    5,
    'points',
  );
}

function compareRivals(report: Report): void {
  const watch = (label: string, throws) => {
    const habits = habitsOf(throws);
    for (const [habit, value] of Object.entries(habits)) report.note(`${label}: ${habit}`, value);
    return habits;
  };
  const throws = Object.fromEntries(RIVALS.map((rival) => [rival, throwsOf(rival, 'clay', 500)]));
  const { catcher, patient, long, reader, daring } = Object.fromEntries(
    RIVALS.map((rival) => [rival, watch(rival, throws[rival])]),
  );
  const first = watch(
    'reader, round 1',
    throws.reader.filter(({ roundsPlayed }) => roundsPlayed === 0),
  );
  const later = watch(
    'reader, from round 5',
    throws.reader.filter(({ roundsPlayed }) => roundsPlayed >= 4),
  );
  const safe = watch(
    'daring, not behind',
    throws.daring.filter(({ isBehind }) => !isBehind),
  );
  const risky = watch(
    'daring, behind',
    throws.daring.filter(({ isBehind }) => isBehind),
  );

  const middling = [long, reader, daring].map(({ thrownS }) => thrownS);
  const shorter = [catcher, patient, reader, daring].map(({ rolledM }) => rolledM);
  report.atLeast('catcher throws before any other by', Math.min(...middling) - catcher.thrownS, 1, 's');
  report.atLeast('patient throws after any other by', patient.thrownS - Math.max(...middling), 1, 's');
  report.atLeast('long rolls past any other by', long.rolledM - Math.max(...shorter), 5, 'm');
  report.atLeast("reader's miss shrinks by", first.missM / later.missM, 2, '×');
  report.atLeast("daring's spear is toppled more when behind by", risky.toppled / safe.toppled, 3, '×');
}
