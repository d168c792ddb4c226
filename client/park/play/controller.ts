import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { boosterOf, type Move } from '../../../engine/park/moves.ts';
import type { Booster } from '../../../engine/park/pieces.ts';
import { boosterStock } from '../../../engine/park/progress.ts';
import type { Refusal } from '../../../engine/park/refusal.ts';
import { isCleared, type ParkState, type Step } from '../../../engine/park/state.ts';
import { stallCause } from '../../../engine/park/status.ts';
import { STALL, TARGET_PASSED } from '../../platform/audio/effects.ts';
import { playSound } from '../../platform/audio/sound.ts';
import { wait } from '../../platform/wait.ts';
import { reducedMotion } from '../../shell/settings.ts';
import { showToast } from '../../shell/ui/toast.tsx';
import { type Lesson, markSeen, unseenLessons } from '../lessons/lessons.ts';
import { progress, spendBooster } from '../saved-progress.ts';
import { savedRuns } from '../saved-runs.ts';
import type { Gesture, ParkView } from '../view.ts';
import { boosterMoves, rescueMoves, ridesOf } from './boosters.ts';
import type { PlayMode } from './mode.ts';
import { narrateRefusal, narrateStep } from './narration.ts';
import { Run } from './run.ts';
import { t } from './strings.ts';

/** `clearing` lasts from the last move until the picture has caught up. */
type Phase = 'loading' | 'lessons' | 'playing' | 'paused' | 'stalled' | 'clearing' | 'result';

const FIREWORKS = { aloneMs: 700, behindResultMs: 3000 };

/** Turns what the player does into moves of a run, and keeps the picture, the clock and the dialogs in step. */
export class PlayController {
  readonly run: Run;
  readonly view = signal<ParkView | undefined>(undefined);
  readonly lessons;
  /** The booster that the next tap on a ride will use. */
  readonly aiming = signal<Booster | undefined>(undefined);
  /** What the screen reader was last told. The count makes a repeated text new. */
  readonly spoken = signal({ text: '', count: 0 });
  readonly stall = computed(() => stallCause(this.run.state.value));
  readonly targets = computed(() => {
    const [state, booster] = [this.run.state.value, this.aiming.value];
    return booster ? ridesOf(boosterMoves(state, booster)) : [];
  });

  /** From the clearing move until the fireworks are over, which is after the result has come up. */
  private readonly isCelebrating = signal(false);
  private readonly paused;
  /** The last position that the picture has finished showing. */
  private readonly shown;
  /** The player has put the stall dialog away to look at the board. */
  readonly isLooking = signal(false);

  readonly phase = computed<Phase>(() => {
    const hasCaughtUp = this.shown.value === this.run.state.value;
    if (this.run.outcome.value) return hasCaughtUp ? 'result' : 'clearing';
    if (!this.view.value) return 'loading';
    if (this.lessons.value.length > 0) return 'lessons';
    if (this.paused.value) return 'paused';
    const showsStall = hasCaughtUp && this.stall.value && !this.isLooking.value && !this.aiming.value;
    return showsStall ? 'stalled' : 'playing';
  });

  /** Whether the player can see and work on the board, which is when the clock runs. */
  readonly isRunning = computed(() => this.phase.value === 'playing' || this.phase.value === 'stalled');

  /** The move that the hand points at. */
  readonly guided = computed(() => {
    const [state, isFree] = [this.run.state.value, this.phase.value === 'playing' && !this.aiming.value];
    return (isFree && this.mode.guide?.(state, this.run.moves)) || null;
  });

  constructor(
    readonly mode: PlayMode,
    options: { readonly showResult: boolean },
  ) {
    this.run = new Run(mode, options);
    this.paused = signal(this.run.isResumed);
    this.shown = signal<ParkState>(this.run.state.peek());
    this.lessons = signal(untracked(() => unseenLessons(mode.lessons)));
  }

  /** Starts the clock and the picture following the phase. Returns how to leave. */
  connect(): () => void {
    const stops = [
      this.run.followOtherTabs(() => this.jump({ paused: true })),
      this.isRunning.subscribe((isRunning) => this.run.setClockRunning(isRunning)),
      this.phase.subscribe((phase) => phase === 'stalled' && playSound(STALL)),
      effect(() => this.view.value?.setPaused(!this.isRunning.value && !this.isCelebrating.value)),
      effect(() => this.view.value?.setTargets(this.targets.value)),
      effect(() => this.view.value?.point(this.guided.value)),
    ];
    return () => {
      for (const stop of stops) stop();
      this.run.leave();
    };
  }

  readonly onGesture = (gesture: Gesture): void => {
    const booster = this.aiming.peek();
    if (gesture.type === 'tap-closed-bay') {
      if (booster === 'bay') this.move({ type: 'bay' });
      else this.aim('bay');
    } else if (gesture.type === 'slide') this.move(gesture);
    else if (booster === 'crane' || booster === 'paint') this.move({ type: booster, ride: gesture.ride });
    else if (gesture.where === 'depot') this.move({ type: 'send', ride: gesture.ride });
  };

  readonly pause = (): void => {
    this.paused.value = true;
  };

  readonly resume = (): void => {
    // A tab that the browser froze has missed what other tabs saved.
    savedRuns.update((runs) => runs);
    this.paused.value = false;
  };

  readonly restart = (): void => {
    batch(() => {
      this.run.restart();
      this.jump({ paused: false });
    });
    this.say(t().restarted);
  };

  endLessons(ended: readonly Lesson[]): void {
    markSeen(ended);
    this.lessons.value = this.lessons.peek().filter((lesson) => !ended.includes(lesson));
  }

  setLooking(isLooking: boolean): void {
    this.isLooking.value = isLooking;
  }

  /** Picks up a booster, or says why it cannot be used. Picking up the same one again puts it down. */
  aim(booster: Booster | undefined): void {
    if (!booster || booster === this.aiming.peek()) this.aiming.value = undefined;
    else if (!this.mode.boosters || !this.isRunning.peek()) return;
    else if (boosterStock(progress.value, booster) === 0) showToast(t().outOfStock, 'play');
    else if (boosterMoves(this.run.state.peek(), booster).length === 0) showToast(t().noUse[booster], 'play');
    else {
      this.aiming.value = booster;
      this.say(`${t().aim[booster]}. ${t().boosterCost}.`);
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
    if (!view || !this.isRunning.peek()) return;
    const booster = boosterOf(move);
    // Another tab can spend the last one while this one is aiming.
    if (booster && boosterStock(progress.value, booster) === 0) {
      this.aiming.value = undefined;
      showToast(t().outOfStock, 'play');
      return;
    }
    const before = this.run.state.peek();
    batch(() => {
      const step = this.run.move(move);
      if (!step.ok) return this.showRefusal(view, move, step.error);
      if (booster) spendBooster(booster);
      if (move.type !== 'slide') this.isLooking.value = false;
      this.aiming.value = undefined;
      this.showStep(view, before, step.value);
    });
  }

  private showStep(view: ParkView, before: ParkState, step: Step): void {
    const { state, events } = step;
    view.play(step);
    void this.catchUp(view, state);
    const { target } = this.mode.puzzle;
    if (before.peak <= target && state.peak > target) playSound(TARGET_PASSED);
    for (const event of events) {
      if (event.type === 'painted') showToast(t().painted(event.guests), 'play');
    }
    this.say(narrateStep(before, step, target));
  }

  /** Each wait may be overtaken by a later move or a restart, which then has the last word. */
  private async catchUp(view: ParkView, state: ParkState): Promise<void> {
    const isLatest = (): boolean => this.run.state.peek() === state;
    this.isCelebrating.value = isCleared(state);
    await view.settled();
    if (isCleared(state) && !reducedMotion.peek()) await wait(FIREWORKS.aloneMs);
    if (isLatest()) this.shown.value = state;
    if (!isCleared(state)) return;
    await wait(FIREWORKS.behindResultMs);
    if (isLatest()) this.isCelebrating.value = false;
  }

  private showRefusal(view: ParkView, move: Move, refusal: Refusal): void {
    view.refuse(move, refusal);
    const { text, isPlainToSee } = narrateRefusal(this.run.state.peek(), refusal);
    if (isPlainToSee) this.say(text);
    else showToast(text, 'play');
  }

  /** Shows the run's position at once, after a change that was not a move. */
  private jump({ paused }: { readonly paused: boolean }): void {
    const state = this.run.state.peek();
    this.view.peek()?.show(state);
    batch(() => {
      this.shown.value = state;
      this.aiming.value = undefined;
      this.isLooking.value = false;
      this.isCelebrating.value = false;
      this.paused.value = paused;
    });
  }

  private say(text: string): void {
    this.spoken.value = { text, count: this.spoken.peek().count + 1 };
  }
}
