/** A frame after a long gap counts as this long, so that a stutter does not skip a whole animation. */
const LONGEST_FRAME_MS = 250;

/**
 * Draws frames only while there is something to draw: it stops when `frame` returns false, and while it is paused
 * or the page is hidden. Any number of `wake` calls merge into one frame.
 */
export class FrameLoop {
  private request: number | undefined;
  private lastMs = 0;
  private paused = false;
  private readonly lifetime = new AbortController();

  constructor(private readonly frame: (elapsedMs: number) => boolean) {
    const onVisibility = (): void => (document.hidden ? this.sleep() : this.wake());
    document.addEventListener('visibilitychange', onVisibility, { signal: this.lifetime.signal });
  }

  wake(): void {
    if (this.request !== undefined || this.paused || document.hidden || this.lifetime.signal.aborted) return;
    this.lastMs = performance.now();
    this.request = requestAnimationFrame(this.onFrame);
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    if (paused) this.sleep();
    else this.wake();
  }

  destroy(): void {
    this.lifetime.abort();
    this.sleep();
  }

  private sleep(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = undefined;
  }

  private readonly onFrame = (nowMs: number): void => {
    const elapsedMs = Math.max(0, Math.min(nowMs - this.lastMs, LONGEST_FRAME_MS));
    this.lastMs = nowMs;
    // The next frame is requested before `frame` runs, so that `frame` can cancel it by pausing or destroying the loop,
    // and a `wake` from inside `frame` requests no second one.
    this.request = requestAnimationFrame(this.onFrame);
    if (!this.frame(elapsedMs)) this.sleep();
  };
}
