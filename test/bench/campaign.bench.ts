import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CAMPAIGN } from '../engine/park/support/campaign.ts';
import { Report } from './report.ts';

const REPORT_USAGE = 'process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';

/** Runs the built `bustle-park generate park` into a scratch folder, and compares what it writes with `levels/`. */
export default async function campaign(): Promise<boolean> {
  const report = new Report();
  const folder = mkdtempSync(join(tmpdir(), 'bustle-park-bench-'));
  try {
    const command = ['dist/cli/main.js', 'generate', 'park', '--levels', folder, '--json'];
    const before = performance.now();
    const run = spawnSync(
      process.execPath,
      ['--import', `data:text/javascript,${REPORT_USAGE}`, ...command],
      { encoding: 'utf8' },
    );
    const elapsedS = (performance.now() - before) / 1000;
    if (run.status !== 0) throw new Error(run.stderr);

    const [[{ tally }], usage] = run.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const cpuS = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
    const peakMb = usage.maxRSS / 1024;
    const same = CAMPAIGN.filter(
      ({ level, text }) => readFileSync(join(folder, 'park', `${level.id}.json`), 'utf8') === text,
    ).length;

    report.atLeast('files that are byte for byte the same', same, CAMPAIGN.length);
    report.atMost('time, the lesser of clock and CPU', Math.min(elapsedS, cpuS), 60, 's');
    report.atMost('peak memory', peakMb, 300, 'MB');
    for (const [gate, count] of Object.entries<number>(tally)) report.note(`candidates, ${gate}`, count);
    return report.met;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
