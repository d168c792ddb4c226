// What a player does, with real pointer and key events. Every step waits for its outcome, never for a time.
import { mkdir, writeFile } from 'node:fs/promises';
import { By, error as errors, type WebDriver } from 'selenium-webdriver';
import { expect, vi } from 'vitest';
import { present } from '../../engine/core/result.ts';
import { footprint, isHorizontal } from '../../engine/park/geometry.ts';
import type { Level } from '../../engine/park/level.ts';
import { isDrawn } from '../browser/harness/layout.ts';
import { movesOf } from '../browser/harness/park.ts';

/** It only catches hangs: WebGL is drawn in software, on a machine that may be busy. */
const PATIENCE_MS = 60_000;

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const phase = (name: string): string => `main[data-phase="${name}"]`;

/** Tries a step until it passes, or until there is no browser left to try it in. */
export async function retry(step: () => Promise<unknown>, timeout = PATIENCE_MS): Promise<void> {
  let cause: unknown;
  const attempt = () =>
    step().catch((error) => {
      if (!(error instanceof errors.NoSuchSessionError)) throw error;
      cause = error;
    });
  await vi.waitFor(attempt, { timeout, interval: 100 });
  if (cause) throw new Error('The browser crashed or was closed', { cause });
}

export class Player {
  constructor(
    readonly driver: WebDriver,
    private readonly origin: string,
  ) {}

  async open(path: string): Promise<void> {
    await this.driver.get(new URL(path, this.origin).href);
  }

  /** Gives the profile these saves, by store key, for the next page that it opens. */
  async setSaves(saves: Readonly<Record<string, unknown>>): Promise<void> {
    for (const [key, data] of Object.entries(saves)) {
      const save = JSON.stringify({ version: 1, data });
      await this.driver.executeScript('localStorage.setItem(...arguments)', `bustle-park:${key}`, save);
    }
  }

  has(selector: string): Promise<boolean> {
    return this.driver.executeScript('return document.querySelector(arguments[0]) !== null', selector);
  }

  async find(selector: string): Promise<void> {
    await retry(async () => expect(await this.has(selector), selector).toBe(true));
  }

  async sees(text: string | RegExp): Promise<void> {
    await this.until('return document.body.textContent', (shown) => expect(shown).toMatch(text));
  }

  /** Runs a script in the page until its answer passes a check. */
  async until(script: string, check: (answer: unknown) => void): Promise<void> {
    await retry(async () => check(await this.driver.executeScript(script)));
  }

  /** Taps until the outcome shows, because a dialog that has just opened ignores taps. */
  async tapFor(selector: string, outcome: string): Promise<void> {
    await retry(async () => {
      if (await this.has(outcome)) return;
      await this.driver.findElement(By.css(selector)).click();
      await vi.waitFor(async () => expect(await this.has(outcome), outcome).toBe(true), { timeout: 3000 });
    });
  }

  /** Presses at an element's middle, moves by shares of its size, and lets go. */
  async drag(selector: string, across: number, down: number): Promise<void> {
    await this.find(selector);
    await this.press(selector, across, down);
  }

  private async press(selector: string, across: number, down: number): Promise<void> {
    const { x, y, width, height } = await this.driver.executeScript<Box>(
      'return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()',
      selector,
    );
    const at = (share: number) => ({
      x: Math.round(x + width * (0.5 + across * share)),
      y: Math.round(y + height * (0.5 + down * share)),
      duration: 0,
    });
    const actions = this.driver.actions().move(at(0)).press();
    if (across !== 0 || down !== 0) actions.move(at(0.5)).move(at(1));
    await actions.release().perform();
  }

  tap(selector: string): Promise<void> {
    return this.drag(selector, 0, 0);
  }

  async type(selector: string, text: string): Promise<void> {
    await retry(async () => {
      const field = await this.driver.findElement(By.css(selector));
      await field.clear();
      await field.sendKeys(text);
      expect(await field.getProperty('value')).toBe(text);
    });
  }

  async hold(key: string, ms: number): Promise<void> {
    await this.driver.actions().keyDown(key).pause(ms).keyUp(key).perform();
  }

  /** Goes past whatever a newcomer is taught, then plays a park's solution on the canvas, to its result. */
  async clear(level: Level): Promise<void> {
    await this.tapFor('dialog[open] [data-primary]', `${phase('playing')} [data-ride]`);
    await this.play(level, level.solution);
    await this.find(`${phase('result')} dialog [role="img"][aria-label="3 of 3 stars"]`);
  }

  /** Taps and drags rides on the canvas. */
  async play({ rides }: Level, moves: string): Promise<void> {
    for (const move of movesOf(moves)) {
      if (move.type !== 'send' && move.type !== 'slide') throw new Error('A solution uses no boosters');
      const ride = present(rides.find(({ id }) => id === move.ride));
      const { cols, rows } = footprint(ride);
      const button = `[data-ride="${ride.id}"]`;
      if (move.type === 'send') await this.send(button);
      else if (isHorizontal(ride.dir)) await this.drag(button, move.distance / cols, 0);
      else await this.drag(button, 0, move.distance / rows);
    }
  }

  /** On a busy machine a tap can last long enough to be a hold, which sends nothing. */
  private async send(button: string): Promise<void> {
    await this.find(button);
    await retry(async () => {
      if (await this.has(button)) await this.press(button, 0, 0);
      await vi.waitFor(async () => expect(await this.has(button), button).toBe(false), { timeout: 2000 });
    });
  }

  /** The errors of every page since the last call. It throws if the page is not being watched. */
  takeErrors(): Promise<string[]> {
    return this.driver.executeScript('return window.takeErrors()');
  }

  /** It fails if an illustration never appears. */
  async photograph(name: string): Promise<void> {
    await this.until(`return (${isDrawn})()`, (answer) => expect(answer, 'all is drawn').toBe(true));
    await this.driver.executeAsyncScript(`
      for (const animation of document.getAnimations()) {
        if (animation.effect.getTiming().iterations < Infinity) animation.finish();
      }
      requestAnimationFrame(() => requestAnimationFrame(arguments[0]));`);
    await mkdir('screenshots', { recursive: true });
    // WebKit's driver waits for the next paint, which never comes on a still page.
    await this.driver.executeScript(
      'window.repainting = document.body.animate({ opacity: [1, 0.999] }, { duration: 500, iterations: Infinity })',
    );
    await writeFile(`screenshots/${name}.png`, await this.driver.takeScreenshot(), 'base64');
    await this.driver.executeScript('window.repainting.cancel()');
  }
}
