import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { PHONE, withSaves } from '../../browser/harness/browser.ts';

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 0.75e6 / 8,
};

/** In the page: taps Play the moment it appears, and notes when a move is first possible. */
function playAtOnce() {
  let tapped = false;
  new MutationObserver(() => {
    const play = !tapped && document.querySelector('main.home [data-primary]');
    if (play) {
      tapped = true;
      play.click();
    }
    if (window.playableMs || !document.querySelector('main[data-phase="playing"] [data-ride]')) return;
    window.playableMs = performance.now();
    // The task that follows the next frame runs once the board has been painted, and the page is free for a tap.
    requestAnimationFrame(() => setTimeout(() => (window.shownMs = performance.now())));
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/** A first visit on a slow network, from the address bar until a move is possible. */
export async function firstVisit(browser, url, { locale, path = '/', slowdown = 1, saves = {} }) {
  const context = await browser.newContext({
    ...PHONE,
    ...withSaves(url, saves),
    locale,
    deviceScaleFactor: 2,
    reducedMotion: 'no-preference',
  });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const requests = [];
  context.on('request', (request) => requests.push(request));
  await page.addInitScript(`(${playAtOnce})()`);
  const deadline = Date.now() + 60_000;
  await page.goto(url + path, { waitUntil: 'commit' });
  while (!(await page.evaluate('window.shownMs'))) {
    if (Date.now() > deadline) throw new Error('No board ever appeared');
    await sleep(500);
  }

  // PixiJS follows the first board.
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => /stage-/.test(name)),
  );

  const timing = await page.evaluate(`({
    originMs: performance.timeOrigin,
    playableMs,
    shownMs,
    paintMs: performance.getEntriesByName('first-contentful-paint')[0].startTime,
    files: performance.getEntriesByType('resource').map(({ name, startTime, responseEnd }) => ({ name, startTime, responseEnd })),
  })`);
  // A request has no start time until its response begins.
  const asked = [...requests];
  await Promise.all(asked.map((request) => request.response()));
  const early = asked.filter((request) => request.timing().startTime < timing.originMs + timing.playableMs);
  const addresses = new Set(
    early.map((request) => request.url()).filter((address) => address.startsWith(url)),
  );
  await context.close();

  let gzipBytes = 0;
  for (const address of addresses) gzipBytes += gzipSync(await (await fetch(address)).arrayBuffer()).length;
  const pixiMs = timing.files.find(({ name }) => /stage-/.test(name)).responseEnd;
  return { ...timing, gzipBytes, pixiMs, requests: addresses.size };
}
