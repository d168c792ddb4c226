import { launchChromium } from '../browser/harness/browser.ts';
import { readLevel } from '../browser/harness/park.ts';
import { startServer } from '../support/server.ts';
import {
  busiestLevel,
  framesOfRun,
  framesWhileStopped,
  memoryOverRestarts,
  openWatched,
} from './client/frames.ts';
import { firstVisit } from './client/loading.ts';
import { median, percentile, Report } from './report.ts';

const VISITS = 5;
const RESTARTS = 50;

async function measureLoading(report, browser, url) {
  for (const locale of ['en-US', 'ko-KR']) {
    const visits = [];
    for (let visit = 0; visit < VISITS; visit++) visits.push(await firstVisit(browser, url, locale));
    const middle = (figure) => median(visits.map((visit) => visit[figure]));
    const mostBytes = Math.max(...visits.map(({ gzipBytes }) => gzipBytes));
    report.atMost(`${locale}: gzipped before level 1 is playable`, mostBytes / 1000, 250, 'KB');
    report.note(`${locale}: requests`, middle('requests'));
    report.atMost(
      `${locale}: first paint, against the arrival of PixiJS`,
      middle('paintMs'),
      middle('pixiMs') / 2,
      'ms',
    );
    report.atMost(`${locale}: playable at 1.6 Mbit/s and 150 ms`, middle('playableMs'), 3000, 'ms');
  }
}

async function measurePlay(report, browser, url) {
  const number = busiestLevel();
  const level = readLevel(number);
  const page = await openWatched(browser, url, number);

  const frames = await framesOfRun(page, level);
  const scriptMs = frames.map((frame) => frame.scriptMs);
  const drawCalls = Math.max(...frames.map((frame) => frame.drawCalls));
  report.atLeast(`level ${number}: frames measured`, drawCalls > 0 ? frames.length : 0, 100);
  report.note('script a frame, median', median(scriptMs), 'ms');
  report.atMost('script a frame, 95th percentile', percentile(scriptMs, 0.95), 4, 'ms');
  report.atMost('draw calls a frame, most', drawCalls, 10);

  const { playing, paused, hidden } = await framesWhileStopped(page);
  report.atLeast('frames in 1.5 s of play', playing, 1);
  report.atMost('frames in 1.5 s while paused', paused, 0);
  report.atMost('frames in 1.5 s while hidden', hidden, 0);

  const { before, after } = await memoryOverRestarts(page, level, RESTARTS);
  const growth = (part) => (after[part] / before[part] - 1) * 100;
  const parts = { whole: 'all that V8 holds', objects: 'objects', native: 'buffers and DOM' };
  for (const [part, name] of Object.entries(parts)) {
    report.note(`heap, ${name}`, before[part] / 1e6, 'MB');
    report.atMost(`heap, ${name}: growth over ${RESTARTS} restarts`, growth(part), 5, '%');
  }
  report.note('heap, compiled code', before.code / 1e6, 'MB');
  report.note(`heap, compiled code: growth over ${RESTARTS} restarts`, growth('code'), '%');
  report.note('textures', before.textures);
  report.atMost(`textures added over ${RESTARTS} restarts`, after.textures - before.textures, 0);
  await page.context().close();
}

/** A dense screen needs more atlas pages, and so more batches. */
async function measureDenseScreen(report, browser, url) {
  const number = busiestLevel();
  const frames = await framesOfRun(await openWatched(browser, url, number, 3), readLevel(number));
  const drawCalls = Math.max(...frames.map((frame) => frame.drawCalls));
  report.atMost('draw calls a frame at three pixels a point, most', drawCalls, 10);
}

export default async function benchmarkClient() {
  const report = new Report();
  const server = await startServer();
  const browser = await launchChromium();
  try {
    await measureLoading(report, browser, server.url);
    await measurePlay(report, browser, server.url);
    await measureDenseScreen(report, browser, server.url);
  } finally {
    await browser.close();
    await server.close();
  }
  return report.met;
}
