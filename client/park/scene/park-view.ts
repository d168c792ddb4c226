import { marksOf } from '../../../art/pen.ts';
import type { Move } from '../../../engine/park/moves.ts';
import type { Refusal } from '../../../engine/park/refusal.ts';
import type { ParkState, Step } from '../../../engine/park/state.ts';
import { FrameLoop } from '../../gfx/frame-loop.ts';
import { ModelStore } from '../../gfx/model-store.ts';
import { pixelRatio } from '../../gfx/pixel-ratio.ts';
import type { Stage } from '../../gfx/stage.ts';
import type { Box, ParkView, ParkViewOptions, Picture } from '../view.ts';
import { paintBackdrop } from './backdrop/backdrop.ts';
import { Gestures } from './gestures.ts';
import type { Guidance } from './hints.ts';
import { computeLayout, type Layout, toPixels } from './layout.ts';
import { listenToPointers } from './pointer.ts';
import { Scene } from './scene.ts';
import { wardrobeOf } from './wardrobe.ts';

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
  /** PixiJS is most of the download, so it is fetched while the models are being baked. */
  private readonly staging = import('../../gfx/stage.ts').then((module) => module.Stage.create());
  private stage: Stage | undefined;
  private models: ModelStore | undefined;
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
    const [{ canvas }] = await Promise.all([this.staging, this.refit()]);
    const { host, frame, onGesture } = this.options;
    const { signal } = this.lifetime;
    Object.assign(canvas.style, { position: 'absolute', left: '0', top: '0' });
    canvas.setAttribute('aria-hidden', 'true');
    host.prepend(canvas);
    canvas.addEventListener('webglcontextrestored', () => this.redraw(), { signal });
    listenToPointers(
      canvas,
      {
        gestures: () => (this.paused ? undefined : this.gestures),
        mayDrag: () => this.guidance.targets.length === 0,
        onChange: () => this.loop.wake(),
        onGesture,
      },
      signal,
    );
    this.resizes.observe(host);
    this.resizes.observe(frame);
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
    if (this.scene.settled || this.lifetime.signal.aborted) return Promise.resolve();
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

  setPaused(paused: boolean): void {
    this.paused = paused;
    if (paused) this.gestures.cancelAll();
    this.loop.setPaused(paused);
  }

  picture(): Picture {
    return this.scene.cast.picture();
  }

  destroy(): void {
    if (this.lifetime.signal.aborted) return;
    this.lifetime.abort();
    this.loop.destroy();
    this.resizes.disconnect();
    this.stage = undefined;
    // A stage that could not be made has already failed `open`, and leaves nothing to dispose of.
    this.staging.then(
      (stage) => stage.destroy(),
      () => {},
    );
    this.releaseWaiters();
  }

  private guide(change: Partial<Guidance>): void {
    Object.assign(this.guidance, change);
    this.loop.wake();
  }

  private frame(elapsedMs: number): boolean {
    this.scene.advance(elapsedMs);
    this.stage?.draw(this.scene.draw);
    if (this.scene.settled) this.releaseWaiters();
    return this.scene.moving;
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
        const size = JSON.stringify([layout.view, layout.scale, pixelRatio()]);
        if (size === this.fitted) return;
        this.fitted = size;
        await this.dress(layout);
      }
    } finally {
      this.fitting = false;
    }
  }

  private async dress(layout: Layout): Promise<void> {
    const { zone, state, reducedMotion, onLayout } = this.options;
    const wardrobe = wardrobeOf(state.board, reducedMotion);
    const density = Math.min(HIGHEST_DENSITY, layout.scale * pixelRatio());
    const reusable =
      this.models && density < this.models.density * 1.1 && density > this.models.density * 0.6
        ? this.models
        : undefined;
    const models = reusable ?? new ModelStore(density, this.lifetime.signal, () => this.loop.wake());
    const opening = [
      ...marksOf(this.createScene(layout, this.scene.state).draw),
      ...marksOf(wardrobe.opening),
    ];
    const [stage, backdrop] = await Promise.all([
      this.staging,
      paintBackdrop(layout, state.board, zone, models.density),
      models.load(opening),
    ]);
    if (this.lifetime.signal.aborted) return;

    const { width, height } = toPixels(layout, layout.view);
    stage.dress({
      width: Math.max(1, Math.round(width)),
      height: Math.max(1, Math.round(height)),
      backdrop,
      models,
    });
    const resized = this.stage !== undefined;
    this.stage = stage;
    this.models = models;
    this.replaceScene(layout, this.scene.state);
    models.load(marksOf(wardrobe.later)).catch(reportError);
    if (resized) onLayout();
  }
}
