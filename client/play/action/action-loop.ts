import { computed, effect, type Signal, signal, untracked } from '@preact/signals';
import { clamp } from '../../../art/math.ts';
import { FixedStep, type Simulation } from '../../../engine/core/fixed-step.ts';
import { present } from '../../../engine/core/result.ts';
import type { Context } from '../../gfx/canvas.ts';
import { pixelRatio } from '../../gfx/canvas.ts';
import { FrameLoop } from '../../gfx/frame-loop.ts';
import { reducedMotion } from '../../platform/settings.ts';
import { arrivalAt } from '../result-address.ts';
import { type Game, Sitting } from '../sitting.ts';
import { type Held, HeldControls } from './held-controls.ts';
import type { Scene } from './scene.ts';

/** What play starts from. */
type Start = 'new' | 'save' | 'pause';

/** The rules and the picture of a game that runs in real time. */
export interface ActionGame<State, Input, Event, Saved, Result>
  extends Pick<Game<Saved, Result>, 'key' | 'slot' | 'resultSchema'> {
  /** A challenge has no title: it opens on its run. */
  readonly isChallenge?: boolean;
  readonly simulation: Simulation<State, Input, Event>;
  readonly scene: Scene<State, Event>;
  /** Plays by itself behind the title. It starts on a good picture, since with reduced motion it stays there. */
  readonly demonstration: { readonly simulation: Simulation<State, Input, Event>; start(): State };
  /** A saved run, or a new one. */
  open(saved: Saved | undefined): State;
  save(state: State): Saved | undefined;
  /** Whether play should stay frozen until a touch. */
  waits(state: State, from: Start): boolean;
  /** Once a run is decided, records it and returns its result. */
  decide(state: State): Result | undefined;
  /** What stands behind a result, or nothing if the rules do not bear it out. */
  openResult(result: Result): State | undefined;
  /** A decided run plays on until it is over, and then for `endingMs` more. */
  isOver(state: State): boolean;
  readonly endingMs: number;
  // The rest hear only of the player's own runs.
  onHeld(held: Held, before: Held, timeStamp: number): void;
  onEvent(event: Event, state: State): void;
  onFrame?(state: State, elapsedMs: number): void;
  onStart?(state: State): void;
  /** Play has stopped: for a pause, for good, or because the screen is closing. */
  onStop?(state: State): void;
}

/** Runs a fixed-step game on a canvas, under a sitting. It draws only while something moves. */
export class ActionLoop<State, Input, Event, Saved, Result> {
  readonly sitting: Sitting<Saved, Result>;
  /** Changes every frame, so read it through `useComputed`. */
  readonly state: Signal<State>;
  readonly controls = new HeldControls((...change) => this.game.onHeld(...change));
  private readonly isFrozen = signal(false);
  private stepper: FixedStep<State, Input, Event>;
  private inputs: { readonly input: Input; readonly timeStamp: number }[] = [];
  private startsFrom: Start = 'new';
  private isShowingRun = false;
  private ending: { leftMs: number; readonly end: () => void } | undefined;
  private frames: FrameLoop | undefined;

  /** The sitting's phase, or `waiting` while a frozen game waits for a touch. */
  readonly phase = computed(() => {
    const phase = this.sitting.phase.value;
    return phase === 'playing' && this.isFrozen.value ? 'waiting' : phase;
  });

  constructor(private readonly game: ActionGame<State, Input, Event, Saved, Result>) {
    this.stepper = new FixedStep(game.demonstration.simulation, game.demonstration.start());
    this.state = signal(this.stepper.current);
    const { key, slot, resultSchema } = game;
    this.sitting = new Sitting(
      {
        key,
        slot,
        resultSchema,
        ...(!game.isChallenge && { opensOn: 'title' }),
        load: (saved) => {
          this.startsFrom = saved === undefined ? 'new' : 'save';
          this.load(game.simulation, game.open(saved));
        },
        snapshot: () => game.save(this.stepper.current),
        isUnderWay: () => slot.value !== undefined,
        loadResult: (result) => {
          const state = game.openResult(result);
          if (state) this.load(game.simulation, state);
          return state !== undefined;
        },
        setRunning: (isRunning) => (isRunning ? this.start() : game.onStop?.(this.stepper.current)),
      },
      arrivalAt(key),
    );
  }

  /** Takes over a canvas, and returns how to give it back. */
  connect(canvas: HTMLCanvasElement): () => void {
    const { scene } = this.game;
    const context = present(canvas.getContext('2d', { alpha: false }), 'a 2D canvas');
    const frames = new FrameLoop((elapsedMs) => this.frame(context, elapsedMs));
    const lifetime = new AbortController();
    const observer = new ResizeObserver(() => {
      const [width, height, ratio] = [canvas.clientWidth, canvas.clientHeight, pixelRatio()];
      if (width === 0 || height === 0) return;
      [canvas.width, canvas.height] = [Math.round(width * ratio), Math.round(height * ratio)];
      context.scale(ratio, ratio);
      scene.resize({ width, height, ratio }, () => frames.wake());
      // Resizing has cleared the canvas, and the next frame would be too late to hide that.
      this.draw(context, 0);
      canvas.dataset.painted = '';
      this.frames = frames;
      frames.wake();
    });
    scene.reset(this.stepper.current);
    observer.observe(canvas);
    this.controls.listen(lifetime.signal);
    // Nobody can play while turning their phone.
    matchMedia('(orientation: portrait)').addEventListener('change', this.sitting.pause, {
      signal: lifetime.signal,
    });
    const stopFollowing = effect(() => {
      const phase = this.phase.value;
      this.controls.catchUp();
      if (phase === 'title' && this.isShowingRun) untracked(() => this.showDemonstration());
      this.frames?.wake();
    });
    return () => {
      stopFollowing();
      observer.disconnect();
      lifetime.abort();
      frames.destroy();
      scene.destroy();
    };
  }

  /** Sets a waiting game going. */
  readonly unfreeze = (): void => {
    if (this.phase.peek() !== 'waiting') return;
    this.isFrozen.value = false;
    this.game.onStart?.(this.stepper.current);
  };

  /** `timeStamp` is that of the event behind the input. Outside play, inputs are dropped. */
  send(input: Input, timeStamp = 0): void {
    if (this.isLive) this.inputs.push({ input, timeStamp });
  }

  private get isLive(): boolean {
    return this.phase.peek() === 'playing' || this.phase.peek() === 'ending';
  }

  private start(): void {
    this.isFrozen.value = this.game.waits(this.stepper.current, this.startsFrom);
    this.startsFrom = 'pause';
    if (!this.isFrozen.peek()) this.game.onStart?.(this.stepper.current);
  }

  /** Starts what plays behind the title afresh. */
  showDemonstration(): void {
    this.load(this.game.demonstration.simulation, this.game.demonstration.start());
  }

  private load(simulation: Simulation<State, Input, Event>, state: State): void {
    this.stepper = new FixedStep(simulation, state);
    this.inputs = [];
    this.isShowingRun = simulation === this.game.simulation;
    this.state.value = state;
    this.game.scene.reset(state);
  }

  private frame(context: Context, elapsedMs: number): boolean {
    const moves = this.isLive || (this.phase.peek() === 'title' && !reducedMotion.peek());
    if (moves) this.advance(elapsedMs);
    this.draw(context, moves ? elapsedMs : 0);
    return moves;
  }

  private advance(elapsedMs: number): void {
    const { game, stepper, isLive } = this;
    const frameStartMs = performance.now() - elapsedMs;
    this.controls.poll(frameStartMs);
    for (const { input, timeStamp } of this.inputs.splice(0)) {
      stepper.send(input, clamp(timeStamp - frameStartMs, 0, elapsedMs));
    }
    for (const event of stepper.advance(elapsedMs)) {
      game.scene.react(event, stepper.current);
      if (isLive) game.onEvent(event, stepper.current);
    }
    const state = stepper.current;
    this.state.value = state;

    if (this.phase.peek() === 'playing') {
      game.onFrame?.(state, elapsedMs);
      const result = game.decide(state);
      if (result === undefined) return;
      this.sitting.finish(
        result,
        new Promise<void>((end) => {
          this.ending = { leftMs: game.endingMs, end };
        }),
      );
    } else if (!game.isOver(state)) return;
    else if (!isLive) this.showDemonstration();
    else if (this.ending) {
      this.ending.leftMs -= elapsedMs;
      if (this.ending.leftMs <= 0) this.ending.end();
    }
  }

  private draw(context: Context, elapsedMs: number): void {
    const { previous, current, blend } = this.stepper;
    context.save();
    this.game.scene.draw(context, {
      previous,
      current,
      blend,
      elapsedMs,
      isDemonstration: !this.isShowingRun,
    });
    context.restore();
  }
}
