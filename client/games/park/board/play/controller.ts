import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { boosterOf, formatMove, type Move } from '../../../../../engine/park/moves.ts';
import type { Booster } from '../../../../../engine/park/pieces.ts';
import type { Refusal } from '../../../../../engine/park/refusal.ts';
import { applyMove } from '../../../../../engine/park/rules.ts';
import { isCleared, type ParkState, type Step } from '../../../../../engine/park/state.ts';
import { stallCause } from '../../../../../engine/park/status.ts';
import { playSound } from '../../../../platform/audio/sound.ts';
import { reducedMotion } from '../../../../platform/settings.ts';
import { wait } from '../../../../platform/wait.ts';
import { arrivalAt } from '../../../../play/result-address.ts';
import { Sitting } from '../../../../play/sitting.ts';
import { board as t } from '../../../../texts/first.ts';
import { showToast } from '../../../../ui/controls/toast.tsx';
import type { Lesson } from '../../saves/lessons.ts';
import { spendBooster } from '../../saves/progress.ts';
import type { SavedRun } from '../../saves/runs.ts';
import { stockOf } from '../../saves/totals.ts';
import { narrateRefusal, narrateStep } from '../narration.ts';
import { STALL, TARGET_PASSED } from '../sounds.ts';
import type { Gesture, ParkView } from '../view.ts';
import { BoardCounts } from './board-counts.ts';
import { boosterMoves, rescueMoves, ridesOf } from './boosters.ts';
import { type ParkResult, Run } from './run.ts';
import type { Terms } from './terms.ts';

export interface Attempt {
  readonly move: Move;
  readonly refusal?: Refusal;
}

const FIREWORKS = { aloneMs: 700, behindResultMs: 3000 };

/** Turns what the player does into moves of a run, and keeps the picture in step with it. */
export class PlayController {
  readonly run: Run;
  readonly sitting: Sitting<SavedRun, ParkResult, Lesson>;
  readonly view = signal<ParkView | undefined>(undefined);
  /** The booster that the next tap on a ride will use. */
  readonly aiming = signal<Booster | undefined>(undefined);
  /** The latest move that was tried, since the last change of position that was not a move. */
  readonly lastAttempt = signal<Attempt | undefined>(undefined);
  readonly stall = computed(() => stallCause(this.run.state.value));
  readonly targets = computed(() => {
    const booster = this.aiming.value;
    return booster ? ridesOf(this.usesOf(booster)) : [];
  });

  /** From the clearing move until the fireworks are over, which is after the result has come up. */
  private readonly isCelebrating = signal(false);
  /** The last position that the picture has finished showing. */
  private readonly shown;
  private readonly counts: BoardCounts;
  /** The player has put the stall dialog away to look at the board. */
  readonly isLooking = signal(false);

  /** The sitting's phase, with the park's own: `stalled` is part of playing, and its ending is called `clearing`. */
  readonly phase = computed(() => {
    const phase = this.sitting.phase.value;
    if (phase === 'ending') return 'clearing';
    const hasCaughtUp = this.shown.value === this.run.state.value;
    const showsStall = hasCaughtUp && this.stall.value && !this.isLooking.value && !this.aiming.value;
    return phase === 'playing' && showsStall ? 'stalled' : phase;
  });

  /** The move that the hand points at. */
  readonly guided = computed(() => {
    const [state, isFree] = [this.run.state.value, this.phase.value === 'playing' && !this.aiming.value];
    return (isFree && this.terms.guide?.(state, this.run.moves)) || null;
  });

  constructor(readonly terms: Terms) {
    this.run = untracked(() => new Run(terms, () => this.view.value !== undefined));
    this.sitting = new Sitting<SavedRun, ParkResult, Lesson>(this.run, arrivalAt(terms.key));
    this.counts = new BoardCounts(terms.key);
    this.shown = signal<ParkState>(this.run.state.peek());
  }

  /** Starts the picture following the run. Returns how to leave. */
  connect(): () => void {
    const stops = [
      this.run.jumps.subscribe(() => this.jump()),
      this.followBest(),
      this.counts.connect(),
      this.phase.subscribe((phase) => phase === 'stalled' && playSound(STALL)),
      effect(() => this.view.value?.setPaused(!this.sitting.isRunning.value && !this.isCelebrating.value)),
      effect(() => this.view.value?.setTargets(this.targets.value)),
      effect(() => this.view.value?.point(this.guided.value)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  readonly onGesture = (gesture: Gesture): void => {
    const booster = this.aiming.peek();
    if (gesture.type === 'tap-closed-bay') {
      // It only asks. The answer is a button elsewhere, which a second tap cannot reach.
      if (booster !== 'bay') this.aim('bay');
    } else if (gesture.type === 'slide') this.move(gesture);
    else if (booster === 'crane') this.lift(gesture.ride);
    else if (booster === 'paint') this.move({ type: 'paint', ride: gesture.ride });
    else if (gesture.where === 'depot') this.move({ type: 'send', ride: gesture.ride });
  };

  undo(count: number): void {
    if (!this.sitting.isRunning.peek() || !this.run.isUnderWay()) return;
    this.run.undo(count);
    this.sitting.save();
  }

  setLooking(isLooking: boolean): void {
    this.isLooking.value = isLooking;
  }

  /** Picks up a booster, or says why it cannot be used. Picking up the same one again puts it down. */
  aim(booster: Booster | undefined): void {
    if (!booster || booster === this.aiming.peek()) this.aiming.value = undefined;
    else if (!this.terms.boosters || !this.sitting.isRunning.peek()) return;
    else if (stockOf(booster) === 0) showToast(t().outOfStock, 'play');
    else if (this.usesOf(booster).length === 0) {
      const hasEnoughBays = booster === 'bay' && !this.run.state.peek().boostersUsed.includes('bay');
      const why = hasEnoughBays ? t().enoughBays : t().noUse[booster];
      showToast(this.stall.peek() ? t().stillStalled : why, 'play');
    } else {
      this.aiming.value = booster;
      this.sitting.say(`${t().aim[booster]}. ${t().boosterCost}. ${this.terms.stake?.() ?? ''}`);
    }
  }

  /** The stall dialog has already asked, so a booster with one way to help is used at once. */
  rescue(booster: Booster): void {
    const [first, second] = rescueMoves(this.run.state.peek(), booster);
    if (first && !second) this.move(first);
    else this.aim(booster);
  }

  move(move: Move): void {
    const view = this.view.peek();
    if (!view || !this.sitting.isRunning.peek()) return;
    const booster = boosterOf(move);
    // Another tab can spend the last one while this one is aiming.
    if (booster && stockOf(booster) === 0) {
      this.aiming.value = undefined;
      showToast(t().outOfStock, 'play');
      return;
    }
    const before = this.run.state.peek();
    if (
      booster &&
      applyMove(before, move).ok &&
      !this.usesOf(booster).map(formatMove).includes(formatMove(move))
    ) {
      showToast(t().stillStalled, 'play');
      return;
    }
    batch(() => {
      const isFirst = !this.run.isBegun;
      const step = this.run.move(move);
      this.lastAttempt.value = step.ok ? { move } : { move, refusal: step.error };
      if (!step.ok) return this.showRefusal(view, move, step.error);
      this.counts.afterMove(step.value.state, { isFirst, isHelped: this.run.score.stars === 1 });
      if (booster) spendBooster(booster);
      if (move.type !== 'slide') this.isLooking.value = false;
      this.aiming.value = undefined;
      this.showStep(view, before, step.value);
    });
  }

  /** Another device's clock or result can arrive while the board is open. A first result is shown unless a move has been made. */
  private followBest(): () => void {
    let hadBest = this.terms.best?.() !== undefined;
    return effect(() => {
      const hasBest = this.terms.best?.() !== undefined;
      void this.terms.clockMs?.();
      untracked(() => this.run.catchUpClock());
      if (hasBest && !hadBest && this.run.moves.length === 0) untracked(() => this.sitting.finish('best'));
      hadBest = hasBest;
    });
  }

  /** A ride that can drive to a bay by itself does, and the crane is kept. */
  private lift(ride: string): void {
    const isClear = applyMove(this.run.state.peek(), { type: 'send', ride }).ok;
    this.move({ type: isClear ? 'send' : 'crane', ride });
    if (isClear) showToast(t().craneKept, 'play');
  }

  private usesOf(booster: Booster): Move[] {
    return boosterMoves(this.run.state.value, booster, stockOf);
  }

  private showStep(view: ParkView, before: ParkState, step: Step): void {
    const { state, events } = step;
    view.play(step);
    const shown = this.catchUp(view, state);
    if (isCleared(state)) this.sitting.finish(this.run.snapshot(), shown);
    else this.sitting.save();
    const { target } = this.terms.puzzle;
    if (before.peak <= target && state.peak > target) playSound(TARGET_PASSED);
    for (const event of events) {
      if (event.type === 'painted') showToast(t().painted(event.guests), 'play');
    }
    this.sitting.say(narrateStep(before, step, target));
  }

  /** Resolves when the picture has shown a move. A later move or a restart may overtake it, and then has the last word. */
  private async catchUp(view: ParkView, state: ParkState): Promise<void> {
    const isLatest = (): boolean => this.run.state.peek() === state;
    this.isCelebrating.value = isCleared(state);
    await view.settled();
    if (isLatest()) this.shown.value = state;
    if (!isCleared(state)) return;
    if (!reducedMotion.peek()) await wait(FIREWORKS.aloneMs);
    void wait(FIREWORKS.behindResultMs).then(() => {
      if (isLatest()) this.isCelebrating.value = false;
    });
  }

  private showRefusal(view: ParkView, move: Move, refusal: Refusal): void {
    view.refuse(move, refusal);
    const { text, isPlainToSee } = narrateRefusal(this.run.state.peek(), refusal);
    if (isPlainToSee) this.sitting.say(text);
    else showToast(text, 'play');
  }

  /** Shows the run's position at once, after a change that was not a move. */
  private jump(): void {
    const state = this.run.state.peek();
    const view = this.view.peek();
    view?.show(state);
    if (view && this.sitting.isRunning.peek() && this.run.moves.length === 0) this.sitting.say(t().restarted);
    batch(() => {
      this.shown.value = state;
      this.lastAttempt.value = undefined;
      this.aiming.value = undefined;
      this.isLooking.value = false;
      this.isCelebrating.value = false;
    });
  }
}
