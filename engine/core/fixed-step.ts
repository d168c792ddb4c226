export interface Stepped<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** A game that moves by itself, in steps of equal length. */
export interface Simulation<State, Input, Event> {
  readonly stepsPerS: number;
  step(state: State, inputs: readonly Input[]): Stepped<State, Event>;
}

/**
 * Thirty frames of 1000 / 30 ms add up to slightly less than a second. This tolerance keeps that from losing a step.
 */
const ROUNDING_MS = 1e-6;

/**
 * Runs a simulation under frames of any length. An input goes to the step in which it happened, not to the frame
 * that noticed it, so the same play gives the same game on every display.
 */
export class FixedStep<State, Input, Event> {
  previous: State;
  current: State;
  private steps = 0;
  private clockMs = 0;
  private waiting: { readonly input: Input; readonly atMs: number }[] = [];

  constructor(
    private readonly simulation: Simulation<State, Input, Event>,
    start: State,
  ) {
    this.previous = start;
    this.current = start;
  }

  /** How far from `previous` to `current` the picture should be, from 0 to 1. */
  get blend(): number {
    return Math.max(0, (this.clockMs * this.simulation.stepsPerS) / 1000 - this.steps);
  }

  /** Queues an input that happened `afterMs` after the last frame. Inputs keep the order they were sent in. */
  send(input: Input, afterMs = 0): void {
    this.waiting.push({ input, atMs: Math.max(this.clockMs + afterMs, this.waiting.at(-1)?.atMs ?? 0) });
  }

  /** Takes every step that a frame completes, and returns what happened in them. */
  advance(elapsedMs: number): Event[] {
    this.clockMs += elapsedMs;
    const events: Event[] = [];
    for (;;) {
      const endMs = ((this.steps + 1) * 1000) / this.simulation.stepsPerS;
      if (endMs > this.clockMs + ROUNDING_MS) return events;
      const due = this.waiting.filter(({ atMs }) => atMs < endMs - ROUNDING_MS).map(({ input }) => input);
      this.waiting = this.waiting.slice(due.length);
      const stepped = this.simulation.step(this.current, due);
      this.previous = this.current;
      this.current = stepped.state;
      this.steps++;
      events.push(...stepped.events);
    }
  }
}
