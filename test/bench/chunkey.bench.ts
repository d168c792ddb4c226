import { winRate } from '../engine/chunkey/support.ts';
import { Report } from './report.ts';

/** How often each level of Chunkey's computer beats the ones below it. The matches are seeded. */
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
  return report.met;
}
