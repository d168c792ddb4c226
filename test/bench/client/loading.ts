import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { PHONE } from '../../browser/harness/browser.ts';

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 0.75e6 / 8,
};

/** In the page: taps Play the moment it appears, and notes when the board first takes input. */
function playAtOnce() {
  let tapped = false;
  new MutationObserver(() => {
    const play = !tapped && document.querySelector('main.home [data-primary]');
    if (play) {
      tapped = true;
      play.click();
    }
    if (document.querySelector('main[data-phase="playing"] [data-ride]'))
      window.playableMs ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/** A first visit on a slow network, from the address bar until level 1 is playable. */
export async function firstVisit(browser, url, locale) {
  const context = await browser.newContext({
    ...PHONE,
    locale,
    deviceScaleFactor: 2,
    reducedMotion: 'no-preference',
  });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  const requests = [];
  context.on('request', (request) => requests.push(request));
  await page.addInitScript(`(${playAtOnce})()`);
  const deadline = Date.now() + 60_000;
  await page.goto(url, { waitUntil: 'commit' });
  while (!(await page.evaluate('window.playableMs'))) {
    if (Date.now() > deadline) throw new Error('Level 1 never became playable');
    await sleep(500);
  }

  const timing = await page.evaluate(`({
    originMs: performance.timeOrigin,
    playableMs,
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
  const pixiMs = timing.files.find(({ name }) => /\/stage-/.test(name)).responseEnd;
  return { ...timing, gzipBytes, pixiMs, requests: addresses.size };
}
