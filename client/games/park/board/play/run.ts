import { batch, signal } from '@preact/signals';
import * as z from 'zod/mini';
import { boardHash } from '../../../../../engine/park/board-hash.ts';
import { formatMove, type Move, splitMoves } from '../../../../../engine/park/moves.ts';
import { PROGRESS_LIMITS } from '../../../../../engine/park/progress.ts';
import { replay } from '../../../../../engine/park/replay.ts';
import { applyMove, type MoveResult, startRun } from '../../../../../engine/park/rules.ts';
import { MIN_MS_PER_MOVE, type Score, starsOf } from '../../../../../engine/park/score.ts';
import { isCleared } from '../../../../../engine/park/state.ts';
import { stallCause } from '../../../../../engine/park/status.ts';
import { Stopwatch } from '../../../../platform/stopwatch.ts';
import type { Arrival, Game } from '../../../../play/sitting.ts';
import { type Lesson, markSeen, unseenLessons } from '../../saves/lessons.ts';
import { type Outcome, runSchema, runSlot, type SavedRun } from '../../saves/runs.ts';
import { countStars } from '../../saves/totals.ts';
import type { Terms } from './terms.ts';

/** The panel shows a cleared run, or the day's best, which may have been made on another device. */
const resultSchema = z.union([runSchema, z.literal('best')]);

export type ParkResult = z.infer<typeof resultSchema>;

/** The park's rules as a sitting needs them: a board's position, moves and clock. It knows nothing of the screen. */
export class Run implements Game<SavedRun, ParkResult, Lesson> {
  readonly key;
  readonly slot;
  readonly resultSchema = resultSchema;
  readonly opensOn = 'paused';
  readonly lessons;
  readonly onLessonsSeen = markSeen;
  readonly state;
  /** Counts the changes of position that were not moves, which the picture shows at once. */
  readonly jumps = signal(0);
  /** The clock as of its last whole second. */
  readonly shownMs = signal(0);
  /** Present once the run has cleared. */
  readonly outcome = signal<Outcome | undefined>(undefined);
  moves: string[] = [];
  private times: number[] = [];
  /** Stays true when every move is taken back. */
  isBegun = false;
  private readonly clock = new Stopwatch();
  private readonly board: string;
  private tickTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly terms: Terms,
    readonly isReady = () => true,
  ) {
    this.lessons = unseenLessons(terms.lessons ?? []);
    this.key = terms.key;
    this.slot = runSlot(terms.key);
    this.board = boardHash(terms.puzzle);
    this.state = signal(startRun(terms.puzzle).state);
  }

  get score(): Score {
    const state = this.state.value;
    const isHelped = this.outcome.value ? this.outcome.value.isHelped : this.terms.isHelped?.();
    const stars = Math.min(starsOf(state, this.terms.puzzle.target), isHelped ? 1 : 3);
    return { stars, peak: state.peak, ms: this.times.at(-1) ?? 0 };
  }

  /** The move that clears the park also records the run. */
  move(move: Move): MoveResult {
    const step = applyMove(this.state.peek(), move);
    if (!step.ok) return step;
    if (!this.isBegun) this.terms.begin?.();
    this.isBegun = true;
    this.moves.push(formatMove(move));
    // A very quick player is rounded up to the least time that the ranking accepts.
    const ms = Math.max(this.clock.elapsedMs, this.moves.length * MIN_MS_PER_MOVE);
    this.times.push(Math.min(ms, PROGRESS_LIMITS.ms));
    batch(() => {
      this.state.value = step.value.state;
      if (isCleared(step.value.state)) this.record();
      else if (this.terms.loseTry && stallCause(step.value.state)) this.terms.loseTry();
    });
    return step;
  }

  /** Takes moves back. The clock goes on. */
  undo(count: number): void {
    const keep = Math.max(0, this.moves.length - count);
    this.replay({
      ...this.snapshot(),
      moves: this.moves.slice(0, keep).join(' '),
      times: this.times.slice(0, keep),
    });
  }

  isUnderWay(): boolean {
    return this.moves.length > 0 && !this.outcome.peek();
  }

  restartCost(): string | undefined {
    return this.isUnderWay() ? this.terms.stake?.() : undefined;
  }

  snapshot(): SavedRun {
    const { board, moves, times, clock, outcome } = this;
    return {
      board,
      moves: moves.join(' '),
      times: [...times],
      elapsedMs: clock.elapsedMs,
      outcome: outcome.peek(),
    };
  }

  /** A daily clock always goes on. Elsewhere, a board that was only looked at keeps its clock just for a return. */
  resumes(saved: SavedRun, { isBack }: Arrival): boolean {
    return this.terms.ranked === true || (!saved.outcome && (isBack || saved.moves !== ''));
  }

  load(saved: SavedRun | undefined): void {
    if (!saved && this.isUnderWay()) this.terms.loseTry?.();
    this.isBegun = false;
    if (saved && !saved.outcome && this.replay(saved)) return;
    batch(() => {
      this.moves = [];
      this.times = [];
      this.state.value = startRun(this.terms.puzzle).state;
      this.outcome.value = undefined;
      if (!this.terms.ranked) this.clock.elapsedMs = 0;
      this.catchUpClock();
      this.jumps.value++;
    });
  }

  /** A cleared daily park opens on its result, so that a look or a friend's link does not set the clock going. */
  findResult(saved: SavedRun | undefined, { isBack, namesResult }: Arrival): ParkResult | undefined {
    if (this.terms.best?.() && (namesResult || !isBack)) return 'best';
    return saved?.outcome && (namesResult || this.terms.ranked) ? saved : undefined;
  }

  loadResult(result: ParkResult): boolean {
    // The day's record has the last word: a result is forgotten if it was made before its park opened.
    if (this.terms.ranked && !this.terms.best?.()) return false;
    if (result !== 'best') return result.outcome !== undefined && this.replay(result);
    const saved = this.slot.value;
    if (!saved || !this.replay(saved)) this.load(undefined);
    return this.terms.ranked === true;
  }

  /** The clock runs exactly while the player can see a board that is not cleared. */
  setRunning(isRunning: boolean): void {
    if (isRunning) this.clock.start();
    else this.clock.stop();
    if (!this.outcome.peek()) this.terms.setRunning?.(isRunning);
    this.tick();
  }

  /** The daily clock never stands behind what another tab or device has run up. */
  catchUpClock(): void {
    const knownMs = this.terms.clockMs?.() ?? 0;
    if (!this.outcome.peek() && knownMs > this.clock.elapsedMs) this.clock.elapsedMs = knownMs;
    this.tick();
  }

  private record(): void {
    const { score, times } = this;
    this.clock.stop();
    this.clock.elapsedMs = score.ms;
    this.tick();
    const help = this.terms.isHelped?.() && { isHelped: true };
    const starsBefore = countStars();
    const outcome = this.terms.record({ score, moves: this.moves.join(' '), times: [...times] });
    this.outcome.value = { ...outcome, ...help, stars: [starsBefore, countStars()] };
  }

  /** Takes on a saved run if the rules bear it out, and returns whether they did. */
  private replay(saved: SavedRun): boolean {
    const moves = splitMoves(saved.moves);
    const replayed = replay(this.terms.puzzle, saved.moves);
    const fits =
      replayed.ok &&
      saved.board === this.board &&
      saved.times.length === moves.length &&
      isCleared(replayed.value) === (saved.outcome !== undefined);
    if (!fits) return false;
    batch(() => {
      this.moves = moves;
      this.isBegun ||= moves.length > 0;
      this.times = [...saved.times];
      this.state.value = replayed.value;
      this.outcome.value = saved.outcome;
      this.clock.elapsedMs = Math.max(saved.elapsedMs, this.terms.ranked ? this.clock.elapsedMs : 0);
      this.catchUpClock();
      this.jumps.value++;
    });
    return true;
  }

  private tick(): void {
    clearTimeout(this.tickTimer);
    const { elapsedMs, isRunning } = this.clock;
    this.shownMs.value = elapsedMs;
    if (isRunning) this.tickTimer = setTimeout(() => this.tick(), 1000 - (elapsedMs % 1000));
  }
}
