import type { Pen } from '../../../../../art/pen.ts';
import { type Script, Timeline, tween } from '../../../../gfx/timeline.ts';
import type { Cue } from '../view.ts';
import { Effects } from './effects.ts';
import { IdleClock } from './idle-clock.ts';
import type { Layout } from './layout.ts';

export interface SceneOptions {
  readonly layout: Layout;
  readonly reducedMotion: boolean;
  readonly onCue: (cue: Cue) => void;
}

/** Something on the ground. Those with a greater depth are nearer, and are drawn later. */
export interface Actor {
  readonly depth: number;
  draw(pen: Pen): void;
}

/** What all the parts of one scene share. */
export class SceneContext {
  readonly layout: Layout;
  readonly reducedMotion: boolean;
  readonly cue: (cue: Cue) => void;
  /** Over everything. */
  readonly effects: Effects;
  /** On the ground, under everything. */
  readonly groundEffects: Effects;
  /** Animates the moves. It runs faster when it lags, and the scene is settled once it ends. */
  readonly moveTimeline = new Timeline();
  /** Animates decoration, which nothing waits for. */
  readonly decorTimeline = new Timeline();
  /** Drives idle motion. It stands still under reduced motion. */
  readonly idle = new IdleClock();

  constructor({ layout, reducedMotion, onCue }: SceneOptions) {
    this.layout = layout;
    this.reducedMotion = reducedMotion;
    this.cue = onCue;
    this.effects = new Effects(!reducedMotion);
    this.groundEffects = new Effects(!reducedMotion);
  }

  /** A tween that moves or scales something. Under reduced motion it jumps to its end. */
  motion(durationMs: number, update: (t: number) => void): Script {
    return tween(this.reducedMotion ? 0 : durationMs, update);
  }

  decorate(durationMs: number, update: (t: number) => void): void {
    this.decorTimeline.start(this.motion(durationMs, update));
  }
}
