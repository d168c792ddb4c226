import { batch, effect, signal, untracked } from '@preact/signals';
import { boardHash } from '../../../engine/park/board-hash.ts';
import { formatMove, type Move, splitMoves } from '../../../engine/park/moves.ts';
import { PROGRESS_LIMITS } from '../../../engine/park/progress.ts';
import { replay } from '../../../engine/park/replay.ts';
import { applyMove, type MoveResult, startRun } from '../../../engine/park/rules.ts';
import { type Score, starsOf } from '../../../engine/park/score.ts';
import { isCleared } from '../../../engine/park/state.ts';
import { randomId } from '../../platform/random-id.ts';
import { Stopwatch } from '../../platform/stopwatch.ts';
import { forgetRun, type Outcome, type SavedRun, savedRuns, saveRun } from '../saved-runs.ts';
import type { PlayMode } from './mode.ts';

/** The ranking refuses a run that is faster than this, so a very quick player is rounded up and not turned away. */
const LEAST_MS_A_MOVE = 200;

/** The attempt on a board: its position, moves and clock, saved as they change. It knows nothing of the screen. */
export class Run {
  readonly state;
  /** The clock as of its last whole second. */
  readonly shownMs = signal(0);
  /** Present once the run has cleared. */
  readonly outcome = signal<Outcome | undefined>(undefined);
  /** Whether it picks up where an earlier visit stopped. */
  readonly isResumed: boolean;
  moves: string[] = [];
  private times: number[] = [];
  private readonly clock = new Stopwatch();
  private readonly writer = randomId();
  private readonly board: string;
  private tickTimer: ReturnType<typeof setTimeout> | undefined;
  /** 0 while the run is only being followed. */
  private turn = 0;
  private lastSeen: SavedRun | undefined;

  /**
   * A saved run that has cleared is restored for `showResult`, and otherwise the next attempt begins. A ranked one is
   * always restored, so that a look or a friend's link does not set the daily clock going again.
   */
  constructor(
    private readonly mode: PlayMode,
    { showResult }: { readonly showResult: boolean },
  ) {
    this.board = boardHash(mode.puzzle);
    this.state = signal(startRun(mode.puzzle).state);
    const saved = untracked(() => savedRuns.value[mode.key]);
    this.isResumed = saved !== undefined && (showResult || mode.ranked === true || !saved.outcome);
    if (saved) this.adopt(saved);
    if (!this.isResumed) this.reset();
  }

  get score(): Score {
    const state = this.state.value;
    return { stars: starsOf(state, this.mode.puzzle.target), peak: state.peak, ms: this.times.at(-1) ?? 0 };
  }

  move(move: Move): MoveResult {
    const step = applyMove(this.state.peek(), move);
    if (!step.ok) return step;
    this.moves.push(formatMove(move));
    const ms = Math.max(this.clock.elapsedMs, this.times.length * LEAST_MS_A_MOVE + LEAST_MS_A_MOVE);
    this.times.push(Math.min(ms, PROGRESS_LIMITS.ms));
    batch(() => {
      this.state.value = step.value.state;
      if (isCleared(step.value.state)) this.finish();
      this.save();
    });
    return step;
  }

  restart(): void {
    batch(() => this.reset());
    this.takeTurn();
    this.save();
  }

  /** The clock should run exactly while the player can see a board that is not cleared. */
  setClockRunning(running: boolean): void {
    if (running === this.clock.isRunning) return;
    if (running) {
      this.takeTurn();
      this.clock.start();
    } else this.clock.stop();
    this.tick();
  }

  /** When another tab plays this run, it is followed here with the clock stopped. Returns how to stop. */
  followOtherTabs(onTakenOver: () => void): () => void {
    return effect(() => {
      const saved = savedRuns.value[this.mode.key];
      if (!saved || saved.writer === this.writer || isSameSave(saved, this.lastSeen)) return;
      untracked(() => {
        // A last tick from the tab that this one took over.
        if (saved.turn < this.turn) return this.save();
        this.adopt(saved);
        onTakenOver();
      });
    });
  }

  /** A board that was only looked at is not kept, unless looking counts. */
  leave(): void {
    this.setClockRunning(false);
    if (this.moves.length === 0 && !this.mode.ranked) forgetRun(this.mode.key);
  }

  private takeTurn(): void {
    this.turn =
      Math.max(
        this.turn,
        untracked(() => savedRuns.value[this.mode.key]?.turn ?? 0),
      ) + 1;
  }

  private finish(): void {
    const { score, times } = this;
    this.clock.stop();
    this.clock.elapsedMs = score.ms;
    this.tick({ save: false });
    this.outcome.value = this.mode.record({ score, moves: this.moves.join(' '), times: [...times] });
  }

  private reset(): void {
    this.moves = [];
    this.times = [];
    this.state.value = startRun(this.mode.puzzle).state;
    this.outcome.value = undefined;
    if (!this.mode.ranked) this.clock.elapsedMs = 0;
    this.tick({ save: false });
  }

  private adopt(saved: SavedRun): void {
    this.lastSeen = saved;
    this.turn = 0;
    this.clock.stop();
    const moves = splitMoves(saved.moves);
    const replayed = replay(this.mode.puzzle, saved.moves);
    const fits =
      replayed.ok &&
      saved.board === this.board &&
      saved.times.length === moves.length &&
      isCleared(replayed.value) === (saved.outcome !== undefined);
    this.clock.elapsedMs = Math.max(saved.elapsedMs, this.mode.ranked ? this.clock.elapsedMs : 0);
    batch(() => {
      if (!fits) return this.reset();
      this.moves = moves;
      this.times = [...saved.times];
      this.state.value = replayed.value;
      this.outcome.value = saved.outcome;
      this.tick({ save: false });
    });
  }

  /** Saving each second means that a crash, which sends no event, still keeps the clock. */
  private tick({ save = true } = {}): void {
    clearTimeout(this.tickTimer);
    const { elapsedMs, isRunning } = this.clock;
    this.shownMs.value = elapsedMs;
    if (isRunning) this.tickTimer = setTimeout(() => this.tick(), 1000 - (elapsedMs % 1000));
    if (save) this.save();
  }

  private save(): void {
    saveRun(this.mode.key, {
      board: this.board,
      moves: this.moves.join(' '),
      times: [...this.times],
      elapsedMs: this.clock.elapsedMs,
      outcome: this.outcome.peek(),
      writer: this.writer,
      turn: this.turn,
      savedAtMs: Date.now(),
    });
  }
}

function isSameSave(a: SavedRun, b: SavedRun | undefined): boolean {
  return a.writer === b?.writer && a.elapsedMs === b.elapsedMs && a.moves === b.moves;
}
