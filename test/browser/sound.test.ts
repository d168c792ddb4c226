import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { skipLessons } from './harness/park.ts';
import { useChromium } from './harness/profiles.ts';
import { useService } from './support/service.ts';

const open = useChromium({ sound: true, args: ['--autoplay-policy=document-user-activation-required'] });

describe('rendered without a speaker', () => {
  async function measure(call) {
    const { outputFiles } = await build({
      entryPoints: [`${import.meta.dirname}/support/sound-lab.ts`],
      bundle: true,
      write: false,
    });
    const page = await open();
    await page.addScriptTag({ content: outputFiles[0].text });
    return page.evaluate(`lab.${call}`);
  }

  test('every effect is audible, leaves headroom and ends in silence', async () => {
    const levels = await measure('effectLevels()');
    expect(levels.length).toBeGreaterThan(20);
    for (const { name, peak, loudest, end } of levels) {
      expect(peak, name).toBeLessThan(-3);
      expect(loudest, name).toBeGreaterThan(-27);
      expect(loudest, name).toBeLessThan(-14);
      expect(end, name).toBeLessThan(-90);
    }
  });

  test('the tune stays under the typical effect', async () => {
    const effects = (await measure('effectLevels()')).map(({ loudest }) => loudest).sort((a, b) => a - b);
    const tune = await measure('tuneLevels()');
    expect(tune.loudest).toBeLessThan(effects[Math.floor(effects.length / 2)] - 4);
    expect(tune.loudest).toBeGreaterThan(-35);
  });

  test('everything at once does not clip', async () => {
    const { peak, loudest } = await measure('pileUpLevels()');
    expect(loudest).toBeGreaterThan(-14);
    expect(peak).toBeLessThan(-0.5);
  });

  // Pitches are in semitones from A4, so C5 is 3.
  test('boarding climbs the pentatonic scale of C, and stars climb its chord', async () => {
    expect(await measure('boardingPitches(5)')).toEqual([5, 7, 10, 12, 15]);
    expect(await measure('boardingPitches(14)')).toEqual([
      -2, 0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24, 27, 29,
    ]);
    expect(await measure('starPitches()')).toEqual([15, 19, 22]);
  });

  test('music and effects have separate volumes', async () => {
    const noMusic = await measure('busPeaks({ music: 0, effects: 1 })');
    const noEffects = await measure('busPeaks({ music: 1, effects: 0 })');
    expect([noMusic.music, noEffects.effects]).toEqual([0, 0]);
    expect(Math.min(noMusic.effects, noEffects.music)).toBeGreaterThan(0.03);
  });
});

describe('in the game', () => {
  const service = useService();

  test('sound starts on a gesture without a warning, and stops while paused or hidden', async () => {
    const page = await open();
    const warnings = [];
    page.on('console', (message) => /audio/i.test(message.text()) && warnings.push(message.text()));
    await page.addInitScript(() => {
      window.contexts = [];
      window.AudioContext = class extends AudioContext {
        notes = 0;
        constructor() {
          super();
          window.contexts.push(this);
        }
      };
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (...when) {
        this.context.notes += 1;
        start.apply(this, when);
      };
    });
    const states = () => page.evaluate(() => window.contexts.map((context) => context.state));
    const setHidden = (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);

    await page.goto(service.url);
    await page.getByRole('main').waitFor();
    expect(await states()).toEqual([]);
    await page.keyboard.press('Space');
    await expect.poll(states).toEqual(['running']);
    // Nothing has been pressed, so these notes are the tune's.
    await expect.poll(() => page.evaluate(() => window.contexts[0].notes)).toBeGreaterThan(8);

    await setHidden(true);
    await expect.poll(states).toEqual(['suspended']);
    await setHidden(false);
    await expect.poll(states).toEqual(['running']);

    await page
      .getByRole('link', { name: /^(Play|Continue)/ })
      .first()
      .click();
    await skipLessons(page);
    await page.keyboard.press('Escape');
    await expect.poll(states).toEqual(['suspended']);
    await page.keyboard.press('Escape');
    await expect.poll(states).toEqual(['running']);
    expect(warnings).toEqual([]);
  });
});
