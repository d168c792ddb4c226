// Pictures that answer one question each, and so are taken at one size and in one language.
import type { Browser } from 'playwright-core';
import { present } from '../../engine/core/result.ts';
import { splitMoves } from '../../engine/park/moves.ts';
import { playByButtons, readLevel } from '../browser/harness/park.ts';
import { SIZES, withScene } from './camera.ts';
import { SCENES } from './scenes.ts';

type Study = (browser: Browser, url: string, path: string) => Promise<void>;

const SHARP_PHONE = { ...SIZES.phone, deviceScaleFactor: 2 };

/** Whether a full board can be read without its colours. */
function seenWith(type: 'achromatopsia' | 'deuteranopia'): Study {
  return (browser, url, path) =>
    withScene(browser, url, present(SCENES['valley-mid']), SHARP_PHONE, async (page) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Emulation.setEmulatedVisionDeficiency', { type });
      await page.screenshot({ path });
    });
}

/** Whether rides can be matched where a browser darkens the page against its wish, as Samsung Internet does. */
const forcedDark: Study = async (browser, url, path) => {
  const shots: Buffer[] = [];
  for (const name of ['busy-night', 'queue', 'preview-waits', 'dark-mode-note']) {
    await withScene(browser, url, present(SCENES[name]), SHARP_PHONE, async (page) => {
      await page.evaluate(`document.querySelector('meta[name="color-scheme"]').remove()`);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
      shots.push(await page.screenshot());
    });
  }
  await saveSheet(browser, shots, shots.length, path);
};

const GAP = 12;
const TRIP = { frames: 12, everyMs: 160, across: 6 };

/** One ride's way from the depot to its bay. The page's clock is stepped, so a slow machine gives the same frames. */
const trip: Study = async (browser, url, path) => {
  const level = readLevel(8);
  const moves = splitMoves(level.solution);
  const untilFirstSend = moves.slice(0, moves.findIndex((move) => move.length === 1) + 1).join(' ');
  const frames: Buffer[] = [];
  const scene = { ...present(SCENES['gate-start']), stepsTime: true };
  await withScene(browser, url, scene, { reducedMotion: 'no-preference' }, async (page) => {
    await page.clock.pauseAt((await page.evaluate<number>('Date.now()')) + 5000);
    await playByButtons(page, level, untilFirstSend);
    while (frames.length < TRIP.frames) {
      await page.clock.runFor(TRIP.everyMs);
      frames.push(await page.screenshot());
    }
  });

  await saveSheet(browser, frames, TRIP.across, path);
};

/** The README's picture. */
const showcase: Study = async (browser, url, path) => {
  const shots: Buffer[] = [];
  for (const name of ['home', 'map', 'busy-lake', 'busy-night']) {
    await withScene(browser, url, present(SCENES[name]), SHARP_PHONE, async (page) =>
      shots.push(await page.screenshot()),
    );
  }
  await saveSheet(browser, shots, shots.length, path);
};

/** Lays phone-sized pictures out in rows. */
async function saveSheet(
  browser: Browser,
  shots: readonly Buffer[],
  across: number,
  path: string,
): Promise<void> {
  const { width, height } = SIZES.phone.viewport;
  const sheet = await browser.newPage({
    viewport: { width: across * (width + GAP) - GAP, height },
    deviceScaleFactor: 1.5,
  });
  const images = shots.map(
    (shot) => `<img width="${width}" src="data:image/png;base64,${shot.toString('base64')}">`,
  );
  await sheet.setContent(
    `<style>img { border-radius: 20px }</style><body style="margin: 0; display: flex; flex-wrap: wrap; gap: ${GAP}px">${images.join('')}`,
  );
  await sheet.screenshot({ path, fullPage: true, omitBackground: true });
  await sheet.close();
}

export const STUDIES: Readonly<Record<string, Study>> = {
  greyscale: seenWith('achromatopsia'),
  deuteranopia: seenWith('deuteranopia'),
  'forced-dark': forcedDark,
  trip,
  showcase,
};
