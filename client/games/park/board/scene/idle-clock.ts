import { clamp, wrap } from '../../../../../art/math.ts';

/** The pointing hand repeats its gesture this often, and is best seen halfway through it. */
export const POINTER_CYCLE_MS = 1400;

/** Slowing down takes between 0.8 and 3.6 s, so all is still within 20 s. */
const SLOW_DOWN_AFTER_MS = 16_000;
const SHORTEST_GLIDE_MS = 400;

/** The time that guests stroll and rides turn by. Left alone it slows to a stop, so that a forgotten board costs no battery. */
export class IdleClock {
  /** Its reading at the last activity, and the real time since. */
  private startMs = 0;
  private quietMs = 0;

  get ms(): number {
    const slowing = this.slowing();
    if (slowing <= 0) return this.startMs + this.quietMs;
    return this.startMs + SLOW_DOWN_AFTER_MS + this.glideMs() * (1 - (1 - Math.min(1, slowing)) ** 2);
  }

  /** How fast it runs, from 1 down to 0. */
  get pace(): number {
    return clamp(1 - this.slowing(), 0, 1);
  }

  get isAtRest(): boolean {
    return this.slowing() >= 1;
  }

  advance(elapsedMs: number): void {
    this.quietMs += elapsedMs;
  }

  /** Runs on at full speed from where it stands. */
  noteActivity(): void {
    this.startMs = this.ms;
    this.quietMs = 0;
  }

  /** From 0 to 1 while it slows down. Slowing evenly takes twice the time of the way that is left. */
  private slowing(): number {
    return (this.quietMs - SLOW_DOWN_AFTER_MS) / (2 * this.glideMs());
  }

  /** How far it goes while slowing down: to where the hand is in full sight. */
  private glideMs(): number {
    const earliestMs = this.startMs + SLOW_DOWN_AFTER_MS + SHORTEST_GLIDE_MS;
    return SHORTEST_GLIDE_MS + wrap(POINTER_CYCLE_MS / 2 - earliestMs, POINTER_CYCLE_MS);
  }
}
