import { setTimeout as sleep } from 'node:timers/promises';
import { splitMoves } from '../../../engine/park/moves.ts';
import { LEVEL_COUNT } from '../../../engine/park/zones.ts';
import { PHONE, withSaves } from '../../browser/harness/browser.ts';
import {
  playByPointer,
  playerAt,
  readLevel,
  waitForPhase,
  waitForPicture,
  waitForPixi,
} from '../../browser/harness/park.ts';

/** The level with the most guests. */
export function busiestLevel() {
  const guests = (number) => readLevel(number).queue.replaceAll(' ', '').length;
  return Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1).sort(
    (a, b) => guests(b) - guests(a),
  )[0];
}

export async function openWatched(browser, url, number, deviceScaleFactor = 1) {
  const context = await browser.newContext({
    ...PHONE,
    ...withSaves(url, playerAt(LEVEL_COUNT)),
    deviceScaleFactor,
    reducedMotion: 'no-preference',
  });
  const page = await context.newPage();
  await page.addInitScript({ path: new URL('probe.js', import.meta.url).pathname });
  await page.goto(`${url}/level/${number}`);
  await waitForPhase(page, 'playing');
  await waitForPixi(page);
  // Long enough for the start-up's background fetching and baking to end.
  await sleep(4000);
  return page;
}

/** The script time and draw calls of every frame during some work. Callbacks of one frame are added up. */
async function framesDuring(page, work) {
  await page.evaluate('probe.frames.length = 0');
  await work();
  const frames = new Map();
  for (const { nowMs, scriptMs, drawCalls } of await page.evaluate('probe.frames')) {
    const before = frames.get(nowMs) ?? { scriptMs: 0, drawCalls: 0 };
    frames.set(nowMs, { scriptMs: before.scriptMs + scriptMs, drawCalls: before.drawCalls + drawCalls });
  }
  return [...frames.values()];
}

/** Plays all but the last move of the solution, a little faster than the animation. */
export function framesOfRun(page, level) {
  return framesDuring(page, async () => {
    for (const move of splitMoves(level.solution).slice(0, -1)) {
      await playByPointer(page, level, move);
      await sleep(900);
    }
    await waitForPicture(page);
  });
}

export async function framesWhileStopped(page) {
  const count = async () => {
    await sleep(700);
    return (await framesDuring(page, () => sleep(1500))).length;
  };
  const resume = async () => {
    await page.locator('dialog [data-primary]').click();
    await waitForPhase(page, 'playing');
  };
  const setHidden = (hidden) =>
    page.evaluate(`
      Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
      Object.defineProperty(document, 'visibilityState', { value: '${hidden ? 'hidden' : 'visible'}', configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    `);

  const playing = await count();
  await page.keyboard.press('Escape');
  const paused = await count();
  await resume();
  await setHidden(true);
  const hidden = await count();
  await setHidden(false);
  await resume();
  await sleep(20_000);
  return { playing, paused, hidden, untouched: await count() };
}

/**
 * The live heap by a snapshot, in bytes. Compiled code grows as functions get hot, and the browser's own buffers
 * are large enough to hide a leak of objects, so the three are kept apart.
 */
async function weighHeap(session) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', collect);

  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ['type', 'self_size'].map((field) => fields.indexOf(field));
  const bytes = { code: 0, native: 0, objects: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const name = types[type][nodes[node + type]];
    bytes[name in bytes ? name : 'objects'] += nodes[node + size];
  }
  return bytes;
}

/** Heap and textures after `first` restarts and after `last`, each a few moves into the run. */
export async function memoryOverRestarts(page, level, first, last) {
  const session = await page.context().newCDPSession(page);
  // Playwright's locators and `evaluate` run scripts of their own in the page, which would be weighed with the game.
  const run = async (expression) => {
    const answer = await session.send('Runtime.evaluate', {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    if (answer.exceptionDetails) throw new Error(`${expression}: ${answer.result.description}`);
    return answer.result.value;
  };
  const opening = splitMoves(level.solution).slice(0, 3);
  const afterRestarts = async (restarts) => {
    for (let restart = 0; restart < restarts; restart++) {
      await page.keyboard.press('KeyR');
      // It asks first, unless no move has been made.
      await run('document.querySelector("dialog .tone-coral.button:not(.dialog-close)")?.click()');
      const rides = await run('document.querySelectorAll("[data-ride]").length');
      for (const ride of opening) {
        const box = await run(
          `document.querySelector('[data-ride="${ride}"]').getBoundingClientRect().toJSON()`,
        );
        await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
      }
      await run('document.querySelector(".play-host").parkView.settled()');
      const sent = rides - (await run('document.querySelectorAll("[data-ride]").length'));
      if (sent !== opening.length) throw new Error(`${sent} of ${opening.length} rides left after a restart`);
    }
    // The probe's own record of frames is on the same heap.
    await page.evaluate('probe.frames.length = 0');
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    return {
      whole: usedSize,
      ...(await weighHeap(session)),
      textures: await page.evaluate('probe.textures'),
    };
  };
  // The first restarts fill the atlas and make V8 compile the hot functions, which is growth that ends.
  return { before: await afterRestarts(first), after: await afterRestarts(last - first) };
}
