import { type Signal, signal } from '@preact/signals';
import type { Move } from '../../../../../engine/park/moves.ts';
import type { Refusal } from '../../../../../engine/park/refusal.ts';
import type { ParkState, Step } from '../../../../../engine/park/state.ts';
import { pixelRatio } from '../../../../gfx/canvas.ts';
import { hasPixi } from '../../../../gfx/stage.ts';
import { afterFirstMoment, isKeptWaiting } from '../load-scene.ts';
import type { Areas, Box, Overlay, ParkView, ParkViewOptions, Picture } from '../view.ts';
import { Fitter, measure } from './fitter.ts';
import { Gestures } from './gestures.ts';
import type { Guidance } from './hints.ts';
import { type Layout, toPixels } from './layout.ts';
import { listenToPointers } from './pointer.ts';
import { Scene } from './scene.ts';
import { SceneScreen } from './scene-screen.ts';
import { AVENUE_Y, PARK_WIDTH, QUEUE_ROWS } from './site-plan.ts';

/** Resolves once the park is on the screen and takes input. Rejects if it cannot be drawn at all. */
export async function createParkView(options: ParkViewOptions): Promise<ParkView> {
  const view = new CanvasParkView(options);
  try {
    await view.open();
  } catch (error) {
    view.destroy();
    throw error;
  }
  return view;
}

/** Joins the scene to its owner and to the player's pointers. */
class CanvasParkView implements ParkView {
  readonly attention = { held: signal<string>(), hovered: signal<string>(), chosen: signal<string>() };
  private readonly guidance: Guidance = { cursor: null, pointer: null, blamed: null, targets: [] };
  private readonly lifetime = new AbortController();
  private readonly screen = new SceneScreen(() => this.scene, this.lifetime.signal);
  private readonly layout: Signal<Layout>;
  private scene: Scene;
  private gestures: Gestures;

  constructor(private readonly options: ParkViewOptions) {
    this.scene = this.createScene(measure(options), options.state);
    this.layout = signal(this.scene.layout);
    this.gestures = new Gestures(this.scene);
  }

  async open(): Promise<void> {
    const { options, screen } = this;
    const { signal } = this.lifetime;
    const scenes = {
      current: () => this.scene,
      create: (layout: Layout) => this.createScene(layout, this.scene.state),
      replace: (layout: Layout) => this.replaceScene(layout, this.scene.state),
    };
    const fitter = new Fitter(options, screen, scenes, signal);
    // A page's first board does not wait for PixiJS, which is a third of the game's bytes and slow to start.
    const isFirstBoard = !hasPixi();
    if (!isFirstBoard) await screen.moveToPixi();
    fitter.isRough = isFirstBoard && isKeptWaiting() && pixelRatio() > 1;
    await fitter.refit();
    options.host.prepend(screen.surface);
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => this.noteActivity(), { signal });
    listenToPointers(
      screen.surface,
      {
        gestures: () => (screen.isPaused ? undefined : this.gestures),
        attention: this.attention,
        maySlide: () => this.guidance.targets.length === 0,
        onChange: () => this.noteActivity(),
        onGesture: options.onGesture,
      },
      signal,
    );
    const resizes = new ResizeObserver(() => void fitter.refit().catch(reportError));
    resizes.observe(options.host);
    resizes.observe(options.frame);
    signal.addEventListener('abort', () => resizes.disconnect());
    if (isFirstBoard)
      afterFirstMoment()
        .then(() => fitter.sharpen())
        .then(() => screen.moveToPixi())
        .catch(reportError);
  }

  show(state: ParkState): void {
    this.replaceScene(this.scene.layout, state);
  }

  play(step: Step): void {
    this.scene.play(step);
    this.screen.wake();
  }

  refuse(move: Move, refusal: Refusal): void {
    this.scene.refuse(move, refusal);
    this.screen.wake();
  }

  settled(): Promise<void> {
    return this.screen.settled();
  }

  setCursor(cursor: string | null): void {
    this.guide({ cursor });
    this.attention.chosen.value = cursor ?? undefined;
    // The keys take over from a mouse that was left on a ride.
    if (cursor) this.attention.hovered.value = undefined;
  }

  point(pointer: Move | null): void {
    this.guide({ pointer });
  }

  blame(blamed: string | null): void {
    this.guide({ blamed });
  }

  setTargets(targets: readonly string[]): void {
    this.guide({ targets });
  }

  boxOf(ride: string): Box | undefined {
    const [layout, box] = [this.layout.value, this.scene.boxOf(ride)];
    return box && toPixels(layout, box);
  }

  setOverlay(overlay: Overlay | null): void {
    this.guide({ overlay });
  }

  areas(): Areas {
    const layout = this.layout.value;
    return {
      queue: toPixels(layout, {
        x: -PARK_WIDTH / 2,
        y: 0,
        width: PARK_WIDTH,
        height: QUEUE_ROWS.near.y + 14,
      }),
      avenue: { x: layout.origin.x, y: layout.origin.y + AVENUE_Y * layout.scale },
      free: layout.free,
      isWide: layout.wide,
    };
  }

  setPaused(isPaused: boolean): void {
    if (isPaused) {
      this.gestures.cancelAll();
      this.attention.held.value = undefined;
      this.attention.hovered.value = undefined;
    } else this.scene.noteActivity();
    this.screen.setPaused(isPaused);
  }

  inPlay(): ParkState | undefined {
    return this.screen.isPaused ? undefined : this.scene.state;
  }

  picture(): Picture {
    return this.scene.actors.picture();
  }

  destroy(): void {
    this.lifetime.abort();
  }

  private guide(change: Partial<Guidance>): void {
    Object.assign(this.guidance, change);
    this.noteActivity();
  }

  private noteActivity(): void {
    this.scene.noteActivity();
    this.screen.wake();
  }

  private createScene(layout: Layout, state: ParkState): Scene {
    const { zone, extraBay, reducedMotion, onCue } = this.options;
    return new Scene({ layout, zone, extraBay, reducedMotion, onCue, guidance: this.guidance }, state);
  }

  private replaceScene(layout: Layout, state: ParkState): void {
    this.scene = this.createScene(layout, state);
    this.gestures = new Gestures(this.scene);
    this.screen.redraw();
    this.layout.value = layout;
  }
}
