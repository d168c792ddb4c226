import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { FIDDLE, SHIVER } from '../../client/games/park/music/instruments.ts';
import { ZONES } from '../../engine/park/zones.ts';
import { withSaves } from './harness/browser.ts';
import { playByButtons, playerAt, readLevel, skipLessons } from './harness/park.ts';
import { useChromium } from './harness/profiles.ts';
import { useService } from './support/service.ts';

const open = useChromium({ sound: true, args: ['--autoplay-policy=document-user-activation-required'] });

describe('rendered without a speaker', () => {
  /** Opens a page with the lab, and returns how to call it. */
  async function openLab() {
    const { outputFiles } = await build({
      entryPoints: [`${import.meta.dirname}/support/sound-lab.ts`],
      bundle: true,
      write: false,
    });
    const page = await open();
    await page.addScriptTag({ content: outputFiles[0].text });
    return (call) => page.evaluate(`lab.${call}`);
  }

  test('every effect is audible, leaves headroom and ends in silence', async () => {
    const measure = await openLab();
    const levels = await measure('effectLevels()');
    expect(levels.length).toBeGreaterThan(20);
    for (const { name, peak, loudest, end } of levels) {
      expect(peak, name).toBeLessThan(-3);
      expect(loudest, name).toBeGreaterThan(-27);
      expect(loudest, name).toBeLessThan(-14);
      expect(end, name).toBeLessThan(-90);
    }
  });

  test('the pieces are equally loud and unlike each other, and at their busiest stay under the typical effect', async () => {
    const measure = await openLab();
    const openings = await measure('openings()');
    expect(openings.map(({ place }) => place)).toEqual(['menus', ...ZONES]);
    for (const { place, average, likeness } of openings) {
      expect(average, place).toBeGreaterThan(-37);
      expect(average, place).toBeLessThan(-32);
      expect(likeness, place).toBeLessThan(0.5);
    }
    const effects = (await measure('effectLevels()')).map(({ loudest }) => loudest).sort((a, b) => a - b);
    for (const place of ['menus', ...ZONES]) {
      const { peak, loudest } = await measure(`busiestLevels('${place}')`);
      expect(peak, place).toBeLessThan(-9);
      expect(loudest, place).toBeLessThan(effects[Math.floor(effects.length / 2)] - 4);
    }
  });

  test('the crowd and the tension come and go, zones change cleanly, and a stop is silent', async () => {
    const measure = await openLab();
    const crowds = JSON.stringify([1, 0.4, 0.1, 0, 1].map((crowd) => ({ crowd })));
    const [full, thinner, few, nobody, back] = await measure(`addedLevels(${crowds}, 6)`);
    expect(full).toBeGreaterThan(-45);
    expect(full).toBeLessThan(-38);
    expect(thinner).toBeLessThan(full - 2);
    expect(few).toBeLessThan(thinner - 2);
    expect(nobody).toBeLessThan(-90);
    expect(back).toBeGreaterThan(thinner + 2);

    const [before, tense, after] = await measure('addedLevels([{}, { isTense: true }, {}], 3)');
    expect(tense).toBeGreaterThan(-41);
    expect(Math.max(before, after)).toBeLessThan(-90);

    const { fade, gap, likenessToHill, changeByInterruption } = await measure('changeOfZone()');
    expect(fade[0]).toBeGreaterThan(-3);
    expect(fade[1]).toBeLessThan(fade[0] - 2);
    expect(fade[2]).toBeLessThan(fade[1] - 2);
    expect(likenessToHill).toBeGreaterThan(0.95);
    expect(Math.max(gap, changeByInterruption)).toBeLessThan(-90);

    const stop = await measure('stopLevels()');
    expect(stop.before).toBeGreaterThan(0.03);
    expect(stop.after).toBe(0);
  });

  test('everything at once does not clip, and music and effects have separate volumes', async () => {
    const measure = await openLab();
    const { peak, loudest } = await measure('pileUpLevels()');
    expect(loudest).toBeGreaterThan(-14);
    expect(peak).toBeLessThan(-0.5);

    const noMusic = await measure('busPeaks({ music: 0, effects: 1 })');
    const noEffects = await measure('busPeaks({ music: 1, effects: 0 })');
    expect([noMusic.music, noEffects.effects]).toEqual([0, 0]);
    expect(Math.min(noMusic.effects, noEffects.music)).toBeGreaterThan(0.03);
  });

  // Pitches are in semitones from A4, so C5 is 3.
  test('boarding climbs the pentatonic scale of C, and stars climb its chord', async () => {
    const measure = await openLab();
    expect(await measure('boardingPitches(5)')).toEqual([5, 7, 10, 12, 15]);
    expect(await measure('boardingPitches(14)')).toEqual([
      -2, 0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24, 27, 29,
    ]);
    expect(await measure('starPitches()')).toEqual([15, 19, 22]);
  });
});

describe('in the game', () => {
  const service = useService();
  /** In level 41, of Coaster Valley, this seats some guests and leaves one bay free. */
  const TO_LAST_BAY = 'j c d h b';

  test('sound starts on a gesture without a warning, follows the board, and stops while paused or hidden', async () => {
    const page = await open(withSaves(service.url, playerAt(41)));
    const warnings = [];
    page.on('console', (message) => /audio/i.test(message.text()) && warnings.push(message.text()));
    await page.addInitScript(() => {
      window.contexts = [];
      window.AudioContext = class extends AudioContext {
        notes = 0;
        vibratos = new Set();
        knots = new Set();
        constructor() {
          super();
          window.contexts.push(this);
        }
      };
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (...when) {
        this.context.notes += 1;
        this.context.vibratos.add(this.frequency.value.toFixed(1));
        start.apply(this, when);
      };
      // Only the crowd plays a buffer at another speed.
      const buffers = AudioBufferSourceNode.prototype;
      const { start: play, stop } = buffers;
      buffers.start = function (...when) {
        if (this.playbackRate.value !== 1) this.context.knots.add(this);
        play.apply(this, when);
      };
      buffers.stop = function (...when) {
        this.context.knots.delete(this);
        stop.apply(this, when);
      };
    });
    const states = () => page.evaluate(() => window.contexts.map((context) => context.state));
    const knots = () => page.evaluate(() => window.contexts[0]?.knots.size);
    /** An instrument is known by the speed of its vibrato. */
    const hasPlayed = ({ voice }) =>
      page.evaluate((hz) => window.contexts[0].vibratos.has(hz), voice.vibrato.hz.toFixed(1));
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

    await page.goto(`${service.url}/level/41`);
    await skipLessons(page);
    await page.keyboard.press('x');
    await expect.poll(knots).toBe(8);
    await expect.poll(() => hasPlayed(FIDDLE)).toBe(true);
    expect(await hasPlayed(SHIVER)).toBe(false);
    await playByButtons(page, readLevel(41), TO_LAST_BAY);
    await expect.poll(() => hasPlayed(SHIVER)).toBe(true);
    expect(await knots()).toBeLessThan(8);

    await page.keyboard.press('Escape');
    await expect.poll(states).toEqual(['suspended']);
    expect(await knots()).toBe(0);
    await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).click();
    await expect.poll(states).toEqual(['running']);
    await expect.poll(knots).toBe(8);

    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Leave' }).click();
    await page.locator('.play-host').waitFor({ state: 'detached' });
    const notes = () => page.evaluate(() => window.contexts[0].notes);
    const notesOnLeaving = await notes();
    await expect.poll(notes).toBeGreaterThan(notesOnLeaving + 8);
    expect(await knots()).toBe(0);
    expect(warnings).toEqual([]);
  });
});
