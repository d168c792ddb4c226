import type { Context } from '../../gfx/canvas.ts';

/** In CSS pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** Canvas pixels to a CSS pixel. */
  readonly ratio: number;
}

export interface Frame<State> {
  readonly previous: State;
  readonly current: State;
  /** How far from `previous` to `current` to draw, from 0 to 1. */
  readonly blend: number;
  /** Since the last frame; 0 when a frozen game is drawn again. */
  readonly elapsedMs: number;
  /** The computer is playing, behind the title. */
  readonly isDemonstration: boolean;
}

/** A game's picture. It keeps only what is for show, such as sparks and the camera. */
export interface Scene<State, Event> {
  /** `redraw` is for when something that was slow to paint has arrived. */
  resize(viewport: Viewport, redraw: () => void): void;
  /** Forgets the game before. */
  reset(state: State): void;
  react(event: Event, state: State): void;
  /** The context is scaled to CSS pixels. */
  draw(context: Context, frame: Frame<State>): void;
  destroy(): void;
}
