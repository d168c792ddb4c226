import { batch, computed, effect, signal } from '@preact/signals';
import { clamp } from '../../../../../art/math.ts';
import type { Hint } from '../../../../../engine/park/coach/hint.ts';
import type { Outcome, Review } from '../../../../../engine/park/coach/review.ts';
import type { Puzzle } from '../../../../../engine/park/level.ts';
import type { Move } from '../../../../../engine/park/moves.ts';
import { showToast } from '../../../../ui/controls/toast.tsx';
import { narrateRefusal, narrateStep } from '../../board/narration.ts';
import type { Gesture, ParkView } from '../../board/view.ts';
import { askCoach } from './ask-coach.ts';
import { currentStep, cut, extend, type Line } from './line.ts';

/** The pause between moves during automatic playback. */
const BEAT_MS = 350;

/** A move that lost something. One move can lose both. */
export type Mistake = Extract<Outcome, { status: 'lost' }> & { readonly lost: 'star' | 'park' | 'both' };

function mistakesOf({ thirdStar, park }: Review): Mistake[] {
  const star = thirdStar.status === 'lost' ? [{ ...thirdStar, lost: 'star' as const }] : [];
  if (park.status !== 'lost') return star;
  // A move that keeps the star also keeps the park clearable, so the star's advice is the one to show.
  const [same] = star.filter(({ index }) => index === park.index);
  return same ? [{ ...same, lost: 'both' }] : [...star, { ...park, lost: 'park' }];
}

/** One run being gone over: replayed with its mistakes marked, or practised from any point. It records nothing. */
export class Coach {
  readonly view = signal<ParkView | undefined>(undefined);
  readonly review = signal<Review | 'unavailable' | undefined>(undefined);
  readonly isPlaying = signal(false);
  readonly hint = signal<Hint | 'thinking' | 'unavailable' | undefined>(undefined);
  /** What the screen reader is told of the last move. */
  readonly spoken = signal('');
  readonly practice = signal<Line | undefined>(undefined);
  /** The run under review. During practice, its position stays at the move where practice began. */
  readonly run;
  private isTouched = false;

  readonly isPractising = computed(() => this.practice.value !== undefined);
  readonly line = computed((): Line => this.practice.value ?? this.run.value);
  readonly state = computed(() => currentStep(this.line.value).state);
  readonly mistakes = computed(() =>
    typeof this.review.value === 'object' ? mistakesOf(this.review.value) : [],
  );
  /** The mistake that is about to be made. */
  readonly mistake = computed(() =>
    this.isPractising.value
      ? undefined
      : this.mistakes.value.find(({ index }) => index === this.line.value.at),
  );
  /** The mistake that practice began at, until a ride is sent, so that its advice can be read to the end. */
  readonly mistakeBeingMended = computed(() => {
    const [practice, run] = [this.practice.value, this.run.value];
    const mistake = this.mistakes.value.find(({ index }) => index === run.at);
    if (!practice || practice.at < run.at || practice.steps[run.at] !== run.steps[run.at]) return undefined;
    return practice.moves.slice(run.at, practice.at).every(({ type }) => type === 'slide')
      ? mistake
      : undefined;
  });
  /** The move that the hand points at. */
  readonly advice = computed((): Move | null => {
    const hint = this.hint.value;
    return (
      (typeof hint === 'object' && hint.status === 'move' ? hint.move : this.mistake.value?.better[0]) ?? null
    );
  });

  constructor(
    readonly puzzle: Puzzle,
    run: Line,
    practice?: Line,
  ) {
    this.run = signal(run);
    this.practice.value = practice;
    this.isTouched = practice !== undefined;
  }

  /** Starts the review and keeps the picture in step with it. Returns a function that stops both. */
  connect(): () => void {
    void this.analyse();
    const stops = [
      effect(() => this.view.value?.point(this.advice.value)),
      effect(() => {
        const move = this.mistake.value && this.line.value.moves[this.mistake.value.index];
        this.view.value?.blame(move && move.type !== 'bay' ? move.ride : null);
      }),
      effect(() => this.playOn()),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Goes to the position after this many moves, and stops there. */
  readonly seek = (at: number): void => {
    this.isTouched = true;
    batch(() => {
      this.isPlaying.value = false;
      this.goTo(at);
    });
  };

  readonly togglePlaying = (): void => {
    const { at, moves } = this.line.peek();
    const starts = !this.isPlaying.peek();
    batch(() => {
      this.seek(starts ? (at + 1) % (moves.length + 1) : at);
      this.isPlaying.value = starts;
    });
  };

  readonly practise = (): void => {
    batch(() => {
      this.seek(this.line.peek().at);
      this.practice.value = cut(this.run.peek());
    });
  };

  readonly stopPractising = (): void => {
    batch(() => {
      this.practice.value = undefined;
      this.hint.value = undefined;
    });
    this.view.peek()?.show(this.state.peek());
  };

  /** Touching a ride during a review starts practice from there. */
  readonly move = (move: Move): void => {
    const next = extend(this.line.peek(), move);
    if (!next.ok) {
      const { text, isPlainToSee } = narrateRefusal(this.state.peek(), next.error);
      this.view.peek()?.refuse(move, next.error);
      if (isPlainToSee) this.spoken.value = text;
      else showToast(text, 'play');
      return;
    }
    batch(() => {
      this.practise();
      this.practice.value = { ...next.value, at: next.value.at - 1 };
      this.goTo(next.value.at);
    });
  };

  readonly onGesture = (gesture: Gesture): void => {
    if (gesture.type === 'slide') this.move(gesture);
    else if (gesture.type === 'tap' && gesture.where === 'depot')
      this.move({ type: 'send', ride: gesture.ride });
  };

  readonly askForHint = async (): Promise<void> => {
    const state = this.state.peek();
    this.hint.value = 'thinking';
    const hint = await askCoach('hint', state).catch(() => 'unavailable' as const);
    if (this.state.peek() === state && this.hint.peek() === 'thinking') this.hint.value = hint;
  };

  /** Opens on the first mistake, or plays a faultless run through, unless the player has taken over meanwhile. */
  readonly analyse = async (): Promise<void> => {
    this.review.value = undefined;
    const answer = await askCoach('review', { puzzle: this.puzzle, moves: this.run.peek().moves }).catch(
      () => undefined,
    );
    batch(() => {
      this.review.value = answer?.ok ? answer.value : 'unavailable';
      const [first] = this.mistakes.peek();
      if (this.isTouched || !answer) return;
      if (first) this.goTo(first.index);
      else this.isPlaying.value = true;
    });
  };

  /** While playing, takes the next move once the picture has shown the last. It stops at each mistake. */
  private playOn(): (() => void) | undefined {
    const [view, { at, moves }] = [this.view.value, this.line.value];
    if (!view || !this.isPlaying.value) return undefined;
    if (at === moves.length || this.mistake.value) {
      this.isPlaying.value = false;
      return undefined;
    }
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    void view.settled().then(() => {
      if (isWanted) timer = setTimeout(() => this.goTo(at + 1), BEAT_MS);
    });
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }

  /** One move forward is played out; any other change is shown at once. */
  private goTo(wanted: number): void {
    const before = this.line.peek();
    const line = { ...before, at: clamp(wanted, 0, before.moves.length) };
    if (line.at === before.at) return;
    const [view, step, isNext] = [this.view.peek(), currentStep(line), line.at === before.at + 1];
    if (isNext) view?.play(step);
    else view?.show(step.state);
    batch(() => {
      (this.isPractising.peek() ? this.practice : this.run).value = line;
      this.hint.value = undefined;
      this.spoken.value = isNext ? narrateStep(currentStep(before).state, step, this.puzzle.target) : '';
    });
  }
}
