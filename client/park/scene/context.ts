import type { Pen } from '../../../art/pen.ts';
import { type Script, Timeline, tween } from '../../gfx/timeline.ts';
import type { Cue } from '../view.ts';
import { Effects } from './effects.ts';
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
  /** For what tells the story of the moves. It runs faster when it lags, and the scene is settled once it ends. */
  readonly story = new Timeline();
  /** For flourishes that nothing waits for. */
  readonly flourishes = new Timeline();
  /** Drives idle motion. It stands still under reduced motion. */
  idleMs = 0;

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

  flourish(durationMs: number, update: (t: number) => void): void {
    this.flourishes.start(this.motion(durationMs, update));
  }
}
