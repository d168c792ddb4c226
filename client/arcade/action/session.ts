import { type Signal, signal } from '@preact/signals';
import { clamp } from '../../../art/math.ts';
import { FixedStep, type Simulation } from '../../../engine/core/fixed-step.ts';
import { present } from '../../../engine/core/result.ts';
import type { Context } from '../../gfx/canvas.ts';
import { FrameLoop } from '../../gfx/frame-loop.ts';
import { pixelRatio } from '../../gfx/pixel-ratio.ts';
import { reducedMotion } from '../../shell/settings.ts';
import { type Held, HeldControls } from './held-controls.ts';
import type { Scene } from './scene.ts';

/** `waiting` shows a frozen game until it is touched, and `ending` lets the last moment play out. */
export type Phase = 'title' | 'playing' | 'paused' | 'waiting' | 'ending' | 'result';

export interface ActionGame<State, Input, Event> {
  readonly simulation: Simulation<State, Input, Event>;
  readonly scene: Scene<State, Event>;
  /** Plays by itself behind the title. It starts on a good picture, since with reduced motion it stays there. */
  readonly demonstration: { readonly simulation: Simulation<State, Input, Event>; start(): State };
  readonly endingMs: number;
  isOver(state: State): boolean;
  // The rest hear only of the player's own games.
  onHeld(held: Held, before: Held, timeStamp: number): void;
  onEvent(event: Event, state: State): void;
  onFrame?(state: State, elapsedMs: number): void;
  /** Play has stopped: for a pause, for good, or because the screen is closing. */
  onStop?(state: State): void;
}

/** Runs a fixed-step game on a canvas, from its title to its result. It draws only while something moves. */
export class Session<State, Input, Event> {
  readonly phase = signal<Phase>('title');
  /** Changes every frame, so read it through `useComputed`. */
  readonly state: Signal<State>;
  /** The latest news, for screen readers. */
  readonly spoken = signal({ text: '', count: 0 });
  readonly controls = new HeldControls((...change) => this.game.onHeld(...change));
  private stepper: FixedStep<State, Input, Event>;
  private inputs: { readonly input: Input; readonly timeStamp: number }[] = [];
  private endingLeftMs = 0;
  private loop: FrameLoop | undefined;

  constructor(private readonly game: ActionGame<State, Input, Event>) {
    this.stepper = new FixedStep(game.demonstration.simulation, game.demonstration.start());
    this.state = signal(this.stepper.current);
  }

  /** Takes over a canvas, and returns how to give it back. */
  connect(canvas: HTMLCanvasElement): () => void {
    const { scene } = this.game;
    const context = present(canvas.getContext('2d', { alpha: false }), 'a 2D canvas');
    const loop = new FrameLoop((elapsedMs) => this.frame(context, elapsedMs));
    const lifetime = new AbortController();
    const observer = new ResizeObserver(() => {
      const [width, height, ratio] = [canvas.clientWidth, canvas.clientHeight, pixelRatio()];
      if (width === 0 || height === 0) return;
      [canvas.width, canvas.height] = [Math.round(width * ratio), Math.round(height * ratio)];
      context.scale(ratio, ratio);
      scene.resize({ width, height, ratio }, () => loop.wake());
      // Resizing has cleared the canvas, and the next frame would be too late to hide that.
      this.draw(context, 0);
      canvas.dataset.painted = '';
      this.loop = loop;
      loop.wake();
    });
    scene.reset(this.stepper.current);
    observer.observe(canvas);
    this.controls.listen(lifetime.signal);
    // Nobody can play while turning their phone.
    matchMedia('(orientation: portrait)').addEventListener('change', this.pause, { signal: lifetime.signal });
    return () => {
      this.pause();
      observer.disconnect();
      lifetime.abort();
      loop.destroy();
      scene.destroy();
    };
  }

  play(state: State, phase: 'playing' | 'waiting' = 'playing'): void {
    this.load(this.game.simulation, state);
    this.enter(phase);
  }

  showTitle(): void {
    this.load(this.game.demonstration.simulation, this.game.demonstration.start());
    this.enter('title');
  }

  readonly pause = (): void => {
    if (this.phase.peek() !== 'playing' && this.phase.peek() !== 'waiting') return;
    this.enter('paused');
    this.game.onStop?.(this.stepper.current);
  };

  enter(phase: Phase): void {
    this.controls.catchUp();
    this.phase.value = phase;
    this.loop?.wake();
  }

  /** `timeStamp` is that of the event behind the input. Outside play, inputs are dropped. */
  send(input: Input, timeStamp = 0): void {
    if (this.phase.peek() === 'playing') this.inputs.push({ input, timeStamp });
  }

  say(text: string): void {
    this.spoken.value = { text, count: this.spoken.peek().count + 1 };
  }

  private load(simulation: Simulation<State, Input, Event>, state: State): void {
    this.stepper = new FixedStep(simulation, state);
    this.inputs = [];
    this.state.value = state;
    this.game.scene.reset(state);
  }

  private frame(context: Context, elapsedMs: number): boolean {
    const phase = this.phase.peek();
    const moves = phase === 'playing' || phase === 'ending' || (phase === 'title' && !reducedMotion.peek());
    if (moves) this.advance(phase, elapsedMs);
    this.draw(context, moves ? elapsedMs : 0);
    return moves;
  }

  private advance(phase: Phase, elapsedMs: number): void {
    const { game, stepper } = this;
    const frameStartMs = performance.now() - elapsedMs;
    this.controls.poll(frameStartMs);
    for (const { input, timeStamp } of this.inputs.splice(0)) {
      stepper.send(input, clamp(timeStamp - frameStartMs, 0, elapsedMs));
    }
    for (const event of stepper.advance(elapsedMs)) {
      game.scene.react(event, stepper.current);
      if (phase === 'playing') game.onEvent(event, stepper.current);
    }
    this.state.value = stepper.current;
    if (phase === 'playing') game.onFrame?.(stepper.current, elapsedMs);

    if (!game.isOver(stepper.current)) return;
    if (phase === 'title') this.showTitle();
    else if (phase === 'playing') {
      this.endingLeftMs = game.endingMs;
      this.enter('ending');
      game.onStop?.(stepper.current);
    } else {
      this.endingLeftMs -= elapsedMs;
      if (this.endingLeftMs <= 0) this.enter('result');
    }
  }

  private draw(context: Context, elapsedMs: number): void {
    const { previous, current, blend } = this.stepper;
    const isDemonstration = this.phase.peek() === 'title';
    context.save();
    this.game.scene.draw(context, { previous, current, blend, elapsedMs, isDemonstration });
    context.restore();
  }
}
