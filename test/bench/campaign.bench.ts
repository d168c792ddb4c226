import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CAMPAIGN } from '../engine/support/campaign.ts';
import { Figures } from './engine-figures.ts';

const REPORT_USAGE = 'process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';

/** Runs the built `bustle-park generate park` into a scratch folder, and compares what it writes with `levels/`. */
export default async function campaign(): Promise<boolean> {
  const figures = new Figures();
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

    figures.check('files that are byte for byte the same', String(same), 'all 60', same === 60);
    figures.check(
      'time',
      `${elapsedS.toFixed(0)} s (${cpuS.toFixed(0)} s of CPU)`,
      'under 60 s, by either',
      Math.min(elapsedS, cpuS) < 60,
    );
    figures.check('peak memory', `${peakMb.toFixed(0)} MB`, 'under 300 MB', peakMb < 300);
    figures.note('gate tally', JSON.stringify(tally));
    return figures.allMet;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
