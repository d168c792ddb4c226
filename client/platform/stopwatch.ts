/** Counts the time during which it runs. Setting the device's clock does not move it. */
export class Stopwatch {
  private bankedMs = 0;
  private startedAtMs: number | undefined;

  get isRunning(): boolean {
    return this.startedAtMs !== undefined;
  }

  get elapsedMs(): number {
    const sinceStartMs = this.startedAtMs === undefined ? 0 : performance.now() - this.startedAtMs;
    return Math.floor(this.bankedMs + sinceStartMs);
  }

  set elapsedMs(ms: number) {
    this.bankedMs = ms;
    if (this.isRunning) this.startedAtMs = performance.now();
  }

  start(): void {
    this.startedAtMs ??= performance.now();
  }

  stop(): void {
    this.bankedMs = this.elapsedMs;
    this.startedAtMs = undefined;
  }
}
