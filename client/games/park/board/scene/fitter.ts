import { marksOf } from '../../../../../art/pen.ts';
import { type Context, pixelRatio, releaseCanvas } from '../../../../gfx/canvas.ts';
import { ModelStore } from '../../../../gfx/model-store.ts';
import { afterFirstMoment } from '../load-scene.ts';
import type { ParkViewOptions } from '../view.ts';
import { paintBackdrop } from './backdrop/backdrop.ts';
import { computeLayout, type Layout, toPixels } from './layout.ts';
import { preloadsOf } from './preload.ts';
import type { Scene } from './scene.ts';
import type { SceneScreen } from './scene-screen.ts';

/** Pixels to a unit. Past this, on a large dense screen, baking would take long for little gain. */
const HIGHEST_DENSITY = 3.5;

/** The scene that is shown, and ways to lay its position out afresh. */
interface Scenes {
  current(): Scene;
  create(layout: Layout): Scene;
  replace(layout: Layout): void;
}

export function measure({ host, frame, state }: ParkViewOptions): Layout {
  const outer = host.getBoundingClientRect();
  const { x, y, width, height } = frame.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  const corner = { x: Number.parseFloat(paddingLeft), y: Number.parseFloat(paddingTop) };
  return computeLayout(outer, { x: x - outer.x, y: y - outer.y, width, height }, state.board, corner);
}

/** Paints the backdrop and bakes the models for the room that the park has, and hands them to the screen. */
export class Fitter {
  /** At one pixel a point, a picture has a quarter of a phone's pixels to bake and paint. It is sharpened once it is shown. */
  isRough = false;
  private isFitting = false;
  private fitted = '';

  constructor(
    private readonly options: ParkViewOptions,
    private readonly screen: SceneScreen,
    private readonly scenes: Scenes,
    private readonly signal: AbortSignal,
  ) {}

  /** Fits the park to its host. Sizes that come and go while one is being painted are skipped. */
  async refit(): Promise<void> {
    if (this.isFitting) return;
    this.isFitting = true;
    try {
      while (!this.signal.aborted) {
        const layout = measure(this.options);
        const size = JSON.stringify([layout.view, layout.scale, this.ratio]);
        if (size === this.fitted) return;
        this.fitted = size;
        await this.applyLayout(layout);
      }
    } finally {
      this.isFitting = false;
    }
  }

  /** Swaps the rough picture for a sharp one between two frames. The scene stays, so a trip or a drag goes on. */
  async sharpen(): Promise<void> {
    if (!this.isRough || this.signal.aborted) return;
    this.isRough = false;
    const { zone, state, reducedMotion } = this.options;
    const [{ layout }, rough] = [this.scenes.current(), this.screen.setup];
    const models = this.modelsFor(layout);
    const [backdrop] = await Promise.all([
      paintBackdrop(layout, state.board, zone, models.density, this.ratio),
      models.load([
        ...marksOf(this.scenes.current().draw),
        ...marksOf(preloadsOf(state.board, reducedMotion).opening),
      ]),
    ]);
    while (!models.has(marksOf(this.scenes.current().draw)))
      await models.load(marksOf(this.scenes.current().draw));
    // The size has changed meanwhile, and `refit` ends on a sharp picture.
    if (this.screen.setup !== rough) return releaseCanvas(backdrop);
    if (this.setUp(layout, backdrop, models)) this.screen.redraw();
    this.loadLater(models);
  }

  private async applyLayout(layout: Layout): Promise<void> {
    const { zone, state, reducedMotion } = this.options;
    const old = this.screen.setup;
    const models = this.modelsFor(layout);
    const painting = paintBackdrop(layout, state.board, zone, models.density, this.ratio);
    const loading = models.load(marksOf(this.scenes.create(layout).draw));
    // A picture that is on the screen stays until the next is whole. The first is set up at once, so that the stage
    // takes in each model while the next is being baked.
    const settingUp = Promise.all([painting, old && loading]).then(([backdrop]) => {
      if (this.setUp(layout, backdrop, models)) this.scenes.replace(layout);
    });
    await Promise.all([settingUp, loading]);
    if (this.signal.aborted) return;
    if (this.screen.isWaitingForModel) this.screen.redraw();
    models.load(marksOf(preloadsOf(state.board, reducedMotion).opening)).catch(reportError);
    if (!this.isRough) this.loadLater(models);
  }

  private get ratio(): number {
    return this.isRough ? 1 : pixelRatio();
  }

  private modelsFor({ scale }: Layout): ModelStore {
    const density = Math.min(HIGHEST_DENSITY, scale * this.ratio);
    const old = this.screen.setup?.models;
    return old && density < old.density * 1.1 && density > old.density * 0.6
      ? old
      : new ModelStore(density, this.signal, () => this.screen.onLateModel());
  }

  private loadLater(models: ModelStore): void {
    const { state, reducedMotion } = this.options;
    afterFirstMoment()
      .then(() => models.load(marksOf(preloadsOf(state.board, reducedMotion).later), 'later'))
      .catch(reportError);
  }

  /** Returns whether the view is still wanted. */
  private setUp(layout: Layout, backdrop: Context, models: ModelStore): boolean {
    const { width, height } = toPixels(layout, layout.view);
    return this.screen.configure({
      width: Math.max(1, Math.round(width)),
      height: Math.max(1, Math.round(height)),
      backdrop,
      models,
    });
  }
}
