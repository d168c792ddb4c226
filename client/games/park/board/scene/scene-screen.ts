import { releaseCanvas } from '../../../../gfx/canvas.ts';
import { CanvasStage } from '../../../../gfx/canvas-stage.ts';
import { FrameLoop } from '../../../../gfx/frame-loop.ts';
import { openPixiStage, type Stage, type StageSetup } from '../../../../gfx/stage.ts';
import type { Scene } from './scene.ts';

/** Draws a scene frame by frame: on a 2D canvas at first, and with PixiJS once that has taken over. */
export class SceneScreen {
  /** Holds the stage's canvas and takes the pointers, so that a drag outlasts a change of stage. */
  readonly surface = document.createElement('div');
  setup: StageSetup | undefined;
  isPaused = false;
  /** Time stands still while the picture waits for a model, so that nothing is ever missing from it. */
  isWaitingForModel = false;
  private readonly loop = new FrameLoop((elapsedMs) => this.frame(elapsedMs));
  private stage: Stage = new CanvasStage();
  private onSettled: (() => void)[] = [];

  /** It gives back all that it holds when `signal` aborts. */
  constructor(
    private readonly scene: () => Scene,
    private readonly signal: AbortSignal,
  ) {
    Object.assign(this.surface.style, { position: 'absolute', left: '0', top: '0', display: 'flex' });
    this.surface.setAttribute('aria-hidden', 'true');
    this.surface.append(this.stage.canvas);
    signal.addEventListener('abort', () => this.destroy());
  }

  /** Takes over the setup's backdrop. Returns whether the screen is still wanted. */
  configure(setup: StageSetup): boolean {
    if (this.signal.aborted) {
      releaseCanvas(setup.backdrop);
      return false;
    }
    const old = this.setup;
    this.setup = setup;
    this.stage.configure(setup);
    if (old) releaseCanvas(old.backdrop);
    return true;
  }

  wake(): void {
    this.loop.wake();
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.loop.setPaused(isPaused);
  }

  /** Draws once even while paused, for when the canvas would otherwise be blank or out of date. */
  redraw(): void {
    this.frame(0);
    this.loop.wake();
  }

  settled(): Promise<void> {
    if (this.isCaughtUp || this.signal.aborted) return Promise.resolve();
    return new Promise((resolve) => this.onSettled.push(resolve));
  }

  /** Hands the picture over to PixiJS. Where that cannot be had, the 2D canvas carries on. */
  async moveToPixi(): Promise<void> {
    const { signal } = this;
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

  onLateModel(): void {
    if (this.isPaused) this.redraw();
    else this.loop.wake();
  }

  private get isCaughtUp(): boolean {
    return this.scene().settled && !this.isWaitingForModel;
  }

  private frame(elapsedMs: number): boolean {
    if (!this.setup) return false;
    if (!this.isWaitingForModel) this.scene().advance(elapsedMs);
    this.isWaitingForModel = !this.stage.draw(this.scene().draw);
    if (this.isCaughtUp) this.releaseWaiters();
    return this.scene().moving && !this.isWaitingForModel;
  }

  private releaseWaiters(): void {
    for (const resolve of this.onSettled.splice(0)) resolve();
  }

  private destroy(): void {
    this.loop.destroy();
    this.stage.destroy();
    this.surface.remove();
    if (this.setup) releaseCanvas(this.setup.backdrop);
    this.setup = undefined;
    this.releaseWaiters();
  }
}
