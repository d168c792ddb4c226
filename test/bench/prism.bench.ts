import { sumTallies } from '../../engine/core/tally.ts';
import { CHAPTERS } from '../../engine/prism/chapters.ts';
import { generateLevel } from '../../engine/prism/generator/generate.ts';
import { measureTangle } from '../../engine/prism/generator/rating.ts';
import { countCombinations } from '../../engine/prism/level.ts';
import { formatLevel } from '../../engine/prism/level-text.ts';
import { answerOf, levelText } from '../engine/prism/support.ts';
import { Report } from './report.ts';

/** Rebuilds all of Prism's levels, compares them with their files, and describes each chapter. */
export default async function benchPrism(): Promise<boolean> {
  const report = new Report();
  const before = process.cpuUsage();
  const chapters = CHAPTERS.map(({ first, length }) =>
    Array.from({ length }, (_, step) => generateLevel(first + step)),
  );
  const { user, system } = process.cpuUsage(before);
  const all = chapters.flat();
  report.atMost('CPU time to rebuild every level', (user + system) / 1e6, 600, 's');
  const changed = all.filter(({ level }, index) => formatLevel(level) !== levelText(index + 1));
  report.atMost('levels that differ from their files', changed.length, 0);
  report.note('most combinations', Math.max(...all.map(({ level }) => countCombinations(level))));

  CHAPTERS.forEach(({ idea, length }, index) => {
    const mean = (measure) => chapters[index].reduce((sum, { level }) => sum + measure(level), 0) / length;
    report.note(
      `${idea}: mean fewest taps`,
      mean(({ taps }) => taps),
    );
    report.note(
      `${idea}: mean tangle`,
      mean((level) => measureTangle(answerOf(level))),
    );
  });
  for (const [gate, count] of Object.entries(sumTallies(all.map(({ tally }) => tally))))
    report.note(gate, count);
  return report.met;
}
