import { marksOf } from '../../../../art/pen.ts';
import type { Move } from '../../../../engine/park/moves.ts';
import type { Refusal } from '../../../../engine/park/refusal.ts';
import type { ParkState, Step } from '../../../../engine/park/state.ts';
import { type Context, pixelRatio, releaseCanvas } from '../../../gfx/canvas.ts';
import { CanvasStage } from '../../../gfx/canvas-stage.ts';
import { FrameLoop } from '../../../gfx/frame-loop.ts';
import { ModelStore } from '../../../gfx/model-store.ts';
import { hasPixi, openPixiStage, type Stage, type StageSetup } from '../../../gfx/stage.ts';
import { afterFirstMoment, isKeptWaiting } from '../load-scene.ts';
import type { Box, ParkView, ParkViewOptions, Picture } from '../view.ts';
import { paintBackdrop } from './backdrop/backdrop.ts';
import { Gestures } from './gestures.ts';
import type { Guidance } from './hints.ts';
import { computeLayout, type Layout, toPixels } from './layout.ts';
import { listenToPointers } from './pointer.ts';
import { preloadsOf } from './preload.ts';
import { Scene } from './scene.ts';
import { AVENUE_Y, PARK_WIDTH, QUEUE_ROWS } from './site-plan.ts';

/** Pixels to a unit. Past this, on a large dense screen, baking would take long for little gain. */
const HIGHEST_DENSITY = 3.5;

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

/** Joins the scene to a browser: its canvas, frames, size and pointers. */
class CanvasParkView implements ParkView {
  private readonly guidance: Guidance = { cursor: null, pointer: null, blamed: null, targets: [] };
  private readonly lifetime = new AbortController();
  private readonly loop = new FrameLoop((elapsedMs) => this.frame(elapsedMs));
  private readonly resizes = new ResizeObserver(() => void this.refit().catch(reportError));
  /** Holds the stage's canvas and takes the pointers, so that a drag outlasts a change of stage. */
  private readonly surface = document.createElement('div');
  private stage: Stage = new CanvasStage();
  private setup: StageSetup | undefined;
  /** Time stands still while the picture waits for a model, so that nothing is ever missing from it. */
  private isWaitingForModel = false;
  /** At one pixel a point, a picture has a quarter of a phone's pixels to bake and paint. It is sharpened once it is shown. */
  private isRough = false;
  private scene: Scene;
  private gestures: Gestures;
  private onSettled: (() => void)[] = [];
  private paused = false;
  private fitting = false;
  private fitted = '';

  constructor(private readonly options: ParkViewOptions) {
    this.scene = this.createScene(this.measure(), options.state);
    this.gestures = new Gestures(this.scene);
  }

  async open(): Promise<void> {
    // A page's first board does not wait for PixiJS, which is a third of the game's bytes and slow to start.
    const isFirstBoard = !hasPixi();
    if (!isFirstBoard) await this.moveToPixi();
    this.isRough = isFirstBoard && isKeptWaiting() && pixelRatio() > 1;
    await this.refit();
    const { host, frame, onGesture } = this.options;
    const { surface } = this;
    const { signal } = this.lifetime;
    Object.assign(surface.style, { position: 'absolute', left: '0', top: '0', display: 'flex' });
    surface.setAttribute('aria-hidden', 'true');
    surface.append(this.stage.canvas);
    host.prepend(surface);
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => this.stir(), { signal });
    listenToPointers(
      surface,
      {
        gestures: () => (this.paused ? undefined : this.gestures),
        maySlide: () => this.guidance.targets.length === 0,
        onChange: () => this.stir(),
        onGesture,
      },
      signal,
    );
    this.resizes.observe(host);
    this.resizes.observe(frame);
    if (isFirstBoard)
      afterFirstMoment()
        .then(() => this.sharpen())
        .then(() => this.moveToPixi())
        .catch(reportError);
  }

  show(state: ParkState): void {
    this.replaceScene(this.scene.layout, state);
  }

  play(step: Step): void {
    this.scene.play(step);
    this.loop.wake();
  }

  refuse(move: Move, refusal: Refusal): void {
    this.scene.refuse(move, refusal);
    this.loop.wake();
  }

  settled(): Promise<void> {
    if (this.isCaughtUp || this.lifetime.signal.aborted) return Promise.resolve();
    return new Promise((resolve) => this.onSettled.push(resolve));
  }

  setCursor(cursor: string | null): void {
    this.guide({ cursor });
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
    const box = this.scene.boxOf(ride);
    return box && toPixels(this.scene.layout, box);
  }

  areas(): { queue: Box; aboveDepot: Box } {
    const downTo = (height: number): Box =>
      toPixels(this.scene.layout, { x: -PARK_WIDTH / 2, y: 0, width: PARK_WIDTH, height });
    return { queue: downTo(QUEUE_ROWS.near.y + 10), aboveDepot: downTo(AVENUE_Y) };
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    if (paused) this.gestures.cancelAll();
    else this.scene.stir();
    this.loop.setPaused(paused);
  }

  picture(): Picture {
    return this.scene.actors.picture();
  }

  destroy(): void {
    if (this.lifetime.signal.aborted) return;
    this.lifetime.abort();
    this.loop.destroy();
    this.resizes.disconnect();
    this.stage.destroy();
    this.surface.remove();
    if (this.setup) releaseCanvas(this.setup.backdrop);
    this.setup = undefined;
    this.releaseWaiters();
  }

  private guide(change: Partial<Guidance>): void {
    Object.assign(this.guidance, change);
    this.stir();
  }

  private stir(): void {
    this.scene.stir();
    this.loop.wake();
  }

  /** Hands the picture over to PixiJS. Where that cannot be had, the 2D canvas carries on. */
  private async moveToPixi(): Promise<void> {
    const { signal } = this.lifetime;
    const stage = signal.aborted ? undefined : await openPixiStage();
    if (!stage) return;
    // Its first frame is a long one, which would show as a jerk in a ride's trip.
    await this.settled();
    if (signal.aborted) return stage.destroy();
    this.stage.destroy();
    this.stage = stage;
    this.surface.append(stage.canvas);
    stage.canvas.addEventListener('webglcontextrestored', () => this.redraw(), { signal });
    if (this.setup) stage.configure(this.setup);
    this.redraw();
  }

  private get isCaughtUp(): boolean {
    return this.scene.settled && !this.isWaitingForModel;
  }

  private frame(elapsedMs: number): boolean {
    if (!this.setup) return false;
    if (!this.isWaitingForModel) this.scene.advance(elapsedMs);
    this.isWaitingForModel = !this.stage.draw(this.scene.draw);
    if (this.isCaughtUp) this.releaseWaiters();
    return this.scene.moving && !this.isWaitingForModel;
  }

  /** Draws once even while paused, for when the canvas would otherwise be blank or out of date. */
  private redraw(): void {
    this.frame(0);
    this.loop.wake();
  }

  private releaseWaiters(): void {
    for (const resolve of this.onSettled.splice(0)) resolve();
  }

  private createScene(layout: Layout, state: ParkState): Scene {
    const { zone, extraBay, reducedMotion, onCue } = this.options;
    return new Scene({ layout, zone, extraBay, reducedMotion, onCue, guidance: this.guidance }, state);
  }

  private replaceScene(layout: Layout, state: ParkState): void {
    this.scene = this.createScene(layout, state);
    this.gestures = new Gestures(this.scene);
    this.redraw();
  }

  private measure(): Layout {
    const host = this.options.host.getBoundingClientRect();
    const { x, y, width, height } = this.options.frame.getBoundingClientRect();
    return computeLayout(host, { x: x - host.x, y: y - host.y, width, height }, this.options.state.board);
  }

  /** Fits the park to its host. Sizes that come and go while one is being painted are skipped. */
  private async refit(): Promise<void> {
    if (this.fitting) return;
    this.fitting = true;
    try {
      while (!this.lifetime.signal.aborted) {
        const layout = this.measure();
        const size = JSON.stringify([layout.view, layout.scale, this.ratio]);
        if (size === this.fitted) return;
        this.fitted = size;
        await this.applyLayout(layout);
      }
    } finally {
      this.fitting = false;
    }
  }

  private async applyLayout(layout: Layout): Promise<void> {
    const { zone, state, reducedMotion, onLayout } = this.options;
    const old = this.setup;
    const models = this.modelsFor(layout);
    const painting = paintBackdrop(layout, state.board, zone, models.density, this.ratio);
    const loading = models.load(marksOf(this.createScene(layout, this.scene.state).draw));
    // A picture that is on the screen stays until the next is whole. The first is set up at once, so that the stage
    // takes in each model while the next is being baked.
    const settingUp = Promise.all([painting, old && loading]).then(([backdrop]) => {
      if (this.setUp(layout, backdrop, models)) this.replaceScene(layout, this.scene.state);
    });
    await Promise.all([settingUp, loading]);
    if (this.lifetime.signal.aborted) return;
    if (this.isWaitingForModel) this.redraw();
    models.load(marksOf(preloadsOf(state.board, reducedMotion).opening)).catch(reportError);
    if (!this.isRough) this.loadLater(models);
    if (old) onLayout();
  }

  /** Swaps the rough picture for a sharp one between two frames. The scene stays, so a trip or a drag goes on. */
  private async sharpen(): Promise<void> {
    if (!this.isRough || this.lifetime.signal.aborted) return;
    this.isRough = false;
    const { zone, state, reducedMotion } = this.options;
    const [{ layout }, rough] = [this.scene, this.setup];
    const models = this.modelsFor(layout);
    const [backdrop] = await Promise.all([
      paintBackdrop(layout, state.board, zone, models.density, this.ratio),
      models.load([...marksOf(this.scene.draw), ...marksOf(preloadsOf(state.board, reducedMotion).opening)]),
    ]);
    while (!models.has(marksOf(this.scene.draw))) await models.load(marksOf(this.scene.draw));
    // The size has changed meanwhile, and `refit` ends on a sharp picture.
    if (this.setup !== rough) return releaseCanvas(backdrop);
    if (this.setUp(layout, backdrop, models)) this.redraw();
    this.loadLater(models);
  }

  private get ratio(): number {
    return this.isRough ? 1 : pixelRatio();
  }

  private modelsFor({ scale }: Layout): ModelStore {
    const density = Math.min(HIGHEST_DENSITY, scale * this.ratio);
    const old = this.setup?.models;
    return old && density < old.density * 1.1 && density > old.density * 0.6
      ? old
      : new ModelStore(density, this.lifetime.signal, () => this.onLateModel());
  }

  private loadLater(models: ModelStore): void {
    const { state, reducedMotion } = this.options;
    afterFirstMoment()
      .then(() => models.load(marksOf(preloadsOf(state.board, reducedMotion).later), 'later'))
      .catch(reportError);
  }

  /** Returns whether the view is still wanted. */
  private setUp(layout: Layout, backdrop: Context, models: ModelStore): boolean {
    if (this.lifetime.signal.aborted) {
      releaseCanvas(backdrop);
      return false;
    }
    const old = this.setup;
    const { width, height } = toPixels(layout, layout.view);
    this.setup = {
      width: Math.max(1, Math.round(width)),
      height: Math.max(1, Math.round(height)),
      backdrop,
      models,
    };
    this.stage.configure(this.setup);
    if (old) releaseCanvas(old.backdrop);
    return true;
  }

  private onLateModel(): void {
    if (this.paused) this.redraw();
    else this.loop.wake();
  }
}
