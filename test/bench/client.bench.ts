import { formatChallenge } from '../../engine/park/challenge.ts';
import { dateInKorea } from '../../engine/site/calendar.ts';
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
import { measureLanguages } from './client/languages.ts';
import { firstVisit } from './client/loading.ts';
import { timeMenus } from './client/menus.ts';
import { RELEASES, startRelease } from './client/release.ts';
import { median, percentile, Report } from './report.ts';

const VISITS = 5;
const [FIRST_RESTART, LAST_RESTART] = [60, 160];
const RESTARTS = `restarts ${FIRST_RESTART} to ${LAST_RESTART}`;

/** The saves of a player to whom the release has nothing to teach. A newcomer there met a demonstration and cards. */
const TAUGHT = {
  'park.lessons': ['demonstration', 'bays', 'rail', 'wide', 'mystery', 'obstacle', 'maintenance', 'groups'],
};

const middle = (visits, figure) => median(visits.map((visit) => visit[figure]));
const mostKilobytes = (visits) => Math.max(...visits.map(({ gzipBytes }) => gzipBytes)) / 1000;

/** The three take turns, so that whatever else the machine is doing slows all alike. */
async function measureLink(report, browser, url, firstUrl, lastUrl) {
  const path = `${formatChallenge({ board: dateInKorea(Date.now()), seconds: 95, peak: 3, stars: 1 })}?lang=ko`;
  // The first request of a day makes its board, which no friend of the sender waits for.
  for (const origin of [url, firstUrl, lastUrl]) await (await fetch(origin + path)).text();
  const link = { locale: 'ko-KR', path, slowdown: 4 };
  const [now, first, last] = [[], [], []];
  for (let visit = 0; visit < VISITS; visit++) {
    first.push(await firstVisit(browser, firstUrl, { ...link, saves: TAUGHT }));
    last.push(await firstVisit(browser, lastUrl, link));
    now.push(await firstVisit(browser, url, link));
  }
  report.note('link: first move', middle(now, 'shownMs'), 'ms');
  for (const [commit, then, percent] of [
    [RELEASES.first, first, 70],
    [RELEASES.last, last, 100],
  ]) {
    report.note(`link, ${commit}: gzipped before the first move`, mostKilobytes(then), 'KB');
    const share = middle(now, 'shownMs') / middle(then, 'shownMs');
    report.atMost(`link: first move, as a share of ${commit}'s time`, share * 100, percent, '%');
  }
  const limit = Math.min(250, mostKilobytes(last));
  report.atMost('link: gzipped before the first move', mostKilobytes(now), limit, 'KB');
  report.note('link: arrival of PixiJS', middle(now, 'pixiMs'), 'ms');
}

async function measureLevelOne(report, browser, url, releaseUrl) {
  for (const locale of ['en-US', 'ko-KR']) {
    const released = mostKilobytes([await firstVisit(browser, releaseUrl, { locale })]);
    const visits = [];
    for (let visit = 0; visit < VISITS; visit++) visits.push(await firstVisit(browser, url, { locale }));
    report.note(`${locale}, ${RELEASES.last}: gzipped before level 1 is playable`, released, 'KB');
    report.atMost(
      `${locale}: gzipped before level 1 is playable`,
      mostKilobytes(visits),
      Math.min(250, released),
      'KB',
    );
    report.note(`${locale}: requests`, middle(visits, 'requests'));
    report.atMost(
      `${locale}: first paint, against the arrival of PixiJS`,
      middle(visits, 'paintMs'),
      middle(visits, 'pixiMs') / 2,
      'ms',
    );
    report.atMost(`${locale}: playable at 1.6 Mbit/s and 150 ms`, middle(visits, 'playableMs'), 3000, 'ms');
  }
}

async function measureLoading(report, browser, url) {
  const [first, last] = [await startRelease(RELEASES.first), await startRelease(RELEASES.last)];
  try {
    await measureLink(report, browser, url, first.url, last.url);
    await measureLevelOne(report, browser, url, last.url);
  } finally {
    await Promise.all([first.close(), last.close()]);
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

  const { playing, paused, hidden, untouched } = await framesWhileStopped(page);
  report.atLeast('frames in 1.5 s of play', playing, 1);
  report.atMost('frames in 1.5 s while paused', paused, 0);
  report.atMost('frames in 1.5 s while hidden', hidden, 0);
  report.atMost('frames in 1.5 s once untouched for 20 s', untouched, 0);

  const { before, after } = await memoryOverRestarts(page, level, FIRST_RESTART, LAST_RESTART);
  const growth = (part) => (after[part] / before[part] - 1) * 100;
  const parts = { whole: 'all that V8 holds', objects: 'objects', native: 'buffers and DOM' };
  for (const [part, name] of Object.entries(parts)) {
    report.note(`heap, ${name}`, before[part] / 1e6, 'MB');
    report.atMost(`heap, ${name}: growth over ${RESTARTS}`, growth(part), 5, '%');
  }
  report.note('heap, compiled code', before.code / 1e6, 'MB');
  report.note(`heap, compiled code: growth over ${RESTARTS}`, growth('code'), '%');
  report.note('textures', before.textures);
  report.atMost(`textures added over ${RESTARTS}`, after.textures - before.textures, 0);
  await page.context().close();
}

/** A dense screen needs more atlas pages, and so more batches. */
async function measureDenseScreen(report, browser, url) {
  const number = busiestLevel();
  const page = await openWatched(browser, url, number, 3);
  const frames = await framesOfRun(page, readLevel(number));
  await page.context().close();
  const drawCalls = Math.max(...frames.map((frame) => frame.drawCalls));
  report.atMost('draw calls a frame at three pixels a point, most', drawCalls, 10);
}

async function measureMenus(report, browser, url) {
  const times = await timeMenus(browser, url);
  const [plainest, plainestMs] = [...times].reduce((least, menu) => (menu[1] < least[1] ? menu : least));
  report.note(`${plainest}, the plainest menu`, plainestMs, 'ms');
  times.delete(plainest);
  for (const [path, ms] of times)
    report.atMost(`${path}: complete, against the plainest`, ms / plainestMs, 1.5, 'times');
}

const PARTS = {
  loading: measureLoading,
  languages: measureLanguages,
  play: measurePlay,
  dense: measureDenseScreen,
  menus: measureMenus,
};

export default async function benchmarkClient(parts) {
  const unknown = parts.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown)
    throw new Error(`There is no part called ${unknown}. There are: ${Object.keys(PARTS).join(', ')}.`);
  const report = new Report();
  const server = await startServer();
  const browser = await launchChromium();
  try {
    for (const name of parts.length > 0 ? parts : Object.keys(PARTS))
      await PARTS[name](report, browser, server.url);
  } finally {
    await browser.close();
    await server.close();
  }
  return report.met;
}
