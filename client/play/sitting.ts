// The life of a run, for every game: opening, lessons, pause, saving, other tabs, restart and the result. A game
// supplies its rules as a `Game`. Nothing here touches the page, which is `PlayFrame`'s job.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import * as z from 'zod/mini';
import { randomId } from '../platform/random-id.ts';
import { createStore, type Store } from '../platform/store.ts';

/** `ending` lasts from the move that ends a run until the player has seen it happen. */
export type Phase = 'title' | 'loading' | 'lessons' | 'playing' | 'paused' | 'ending' | 'result';

/** How the player came to the screen. */
export interface Arrival {
  /** They have played this board in this very history entry, so they are back from a reload or a menu. */
  readonly isBack: boolean;
  /** They have asked for a new run, whatever is saved. */
  readonly wantsRestart?: boolean;
  readonly namesResult: boolean;
  /** What the history entry holds as its result, not yet checked. */
  readonly result?: unknown;
}

/** What a sitting needs of a game. `Saved` is a run under way, and `Result` a run that is over. Both are JSON. */
export interface Game<Saved, Result, Lesson = never> {
  /** Names the board. Only one tab at a time plays under a key. */
  readonly key: string;
  readonly slot: Store<Saved | undefined>;
  /** What a saved run is first shown behind. Without either, play goes straight on. */
  readonly opensOn?: 'title' | 'paused';
  /** Shows a saved run, or a new one if there is none or it does not fit the board. */
  load(saved: Saved | undefined): void;
  /** The run as it stands, or nothing if there is nothing to keep. */
  snapshot(): Saved | undefined;
  /** Whether a restart would lose something. */
  isUnderWay(): boolean;
  /** What a restart would cost besides the run. With a cost, every way to restart asks first. */
  restartCost?(): string | undefined;
  readonly resultSchema: z.ZodMiniType<Result>;
  /** Shows how a run ended, and records nothing. Returns false if the rules do not bear it out. */
  loadResult(result: Result): boolean;

  /** Whether to pick up a saved run on arrival. By default, yes. */
  resumes?(saved: Saved, arrival: Arrival): boolean;
  /** A result to open on when the history entry has none. */
  findResult?(saved: Saved | undefined, arrival: Arrival): Result | undefined;
  /** False while the board is still loading. It may read signals. */
  isReady?(): boolean;
  /** Called as play starts and stops. */
  setRunning?(isRunning: boolean): void;
  /** Taught before play starts. */
  readonly lessons?: readonly Lesson[];
  onLessonsSeen?(lessons: readonly Lesson[]): void;
}

/** A crash sends no event, so this is the most that one can lose. */
const SAVE_EVERY_MS = 1000;
const TURNS_KEPT = 16;

/** The sitting in which each board was last taken up, the latest first. Saves call it `session`. */
const turns = createStore<readonly { readonly key: string; readonly session: string }[]>({
  key: 'turns',
  schema: z.array(z.object({ key: z.string(), session: z.string() })),
  initial: [],
});

/** A player's time at one board in one tab, through any number of runs. */
export class Sitting<Saved, Result, Lesson = never> {
  /** Present from the move that ends the run. */
  readonly result = signal<Result | undefined>(undefined);
  readonly lessons = signal<readonly Lesson[]>([]);
  readonly isAskingToRestart = signal(false);
  /** What a screen reader was last told. The count makes a repeated text new. */
  readonly spoken = signal({ text: '', count: 0 });

  private readonly id = randomId();
  private readonly cover = signal<'title' | 'paused' | undefined>(undefined);
  private readonly isEnding = signal(false);
  /** The save that the board agrees with, as JSON, or `null` if the board may be behind any. */
  private shownSave: string | undefined | null = null;

  private hasTakenTurn = false;

  readonly phase = computed((): Phase => {
    if (this.result.value !== undefined) return this.isEnding.value ? 'ending' : 'result';
    if (this.cover.value === 'title') return 'title';
    if (this.game.isReady?.() === false) return 'loading';
    if (this.lessons.value.length > 0) return 'lessons';
    return this.cover.value ?? 'playing';
  });

  readonly isRunning = computed(() => this.phase.value === 'playing');

  constructor(
    readonly game: Game<Saved, Result, Lesson>,
    arrival: Arrival,
  ) {
    untracked(() => this.open(arrival));
  }

  /** Starts saving, and following other tabs. Returns how to leave. */
  connect(): () => void {
    const stops = [
      effect(() => (this.isRunning.value ? untracked(() => this.play()) : undefined)),
      effect(() => {
        if (this.hasTurn() || !this.isRunning.value) return;
        this.shownSave = null;
        untracked(() => reread(this.game.slot));
        this.pause();
      }),
      effect(() => {
        if (['loading', 'lessons', 'paused'].includes(this.phase.value)) this.catchUp();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** A game calls this after each move. It does nothing once another tab has taken the run up. */
  readonly save = (): void => {
    reread(turns);
    if (!untracked(() => this.hasTurn())) return;
    this.game.slot.update(() => this.game.snapshot());
    this.shownSave = untracked(() => JSON.stringify(this.game.slot.value));
  };

  /** A game calls this at the move that ends the run, once it has recorded it. The panel waits for `ending`. */
  finish(result: Result, ending?: Promise<unknown>): void {
    batch(() => {
      this.save();
      this.result.value = result;
      this.isEnding.value = ending !== undefined;
      this.isAskingToRestart.value = false;
    });
    void ending?.then(() => {
      if (this.result.peek() === result) this.isEnding.value = false;
    });
  }

  readonly pause = (): void => {
    if (!this.isRunning.peek()) return;
    batch(() => {
      this.cover.value = 'paused';
      this.isAskingToRestart.value = false;
    });
  };

  /** Plays on from the save, which another tab may have taken further. */
  readonly resume = (): void => {
    batch(() => {
      reread(this.game.slot);
      if (this.phase.peek() !== 'paused') this.shownSave = null;
      this.cover.value = undefined;
      this.result.value = undefined;
      this.catchUp();
    });
  };

  readonly restart = (): void => {
    batch(() => {
      reread(this.game.slot);
      this.game.load(undefined);
      this.takeTurn();
      this.save();
      this.cover.value = undefined;
      this.result.value = undefined;
      this.isAskingToRestart.value = false;
    });
  };

  /** For a restart that is a single press away, such as a key. */
  readonly askToRestart = (): void => {
    if (this.game.isUnderWay()) this.isAskingToRestart.value = true;
    else this.restart();
  };

  readonly showTitle = (): void => {
    batch(() => {
      this.cover.value = 'title';
      this.result.value = undefined;
    });
  };

  teach(lesson: Lesson): void {
    this.lessons.value = [...this.lessons.peek(), lesson];
  }

  /** A lesson that ends without being `seen` is taught again on the next visit. */
  endLessons(ended: readonly Lesson[], seen = ended): void {
    this.game.onLessonsSeen?.(seen);
    this.lessons.value = this.lessons.peek().filter((lesson) => !ended.includes(lesson));
  }

  say(text: string): void {
    this.spoken.value = { text, count: this.spoken.peek().count + 1 };
  }

  private open(arrival: Arrival): void {
    const { game } = this;
    const saved = game.slot.value;
    this.lessons.value = game.lessons ?? [];
    const noted = arrival.namesResult ? game.resultSchema.safeParse(arrival.result).data : undefined;
    const results = arrival.wantsRestart ? [] : [noted, game.findResult?.(saved, arrival)];
    this.result.value = results.find((result) => result !== undefined && game.loadResult(result));
    if (this.result.value !== undefined) return;
    if (game.opensOn === 'title') {
      this.cover.value = 'title';
      return;
    }
    const resumes = saved !== undefined && !arrival.wantsRestart && (game.resumes?.(saved, arrival) ?? true);
    game.load(resumes ? saved : undefined);
    this.shownSave = JSON.stringify(saved);
    if (resumes) this.cover.value = game.opensOn;
  }

  /** One stretch of play. Returns how to end it. */
  private play(): () => void {
    this.takeTurn();
    // Saved before the clock starts, since one more millisecond would be news for the account, and cost it a write.
    this.save();
    this.game.setRunning?.(true);
    const timer = setInterval(this.save, SAVE_EVERY_MS);
    return () => {
      clearInterval(timer);
      this.game.setRunning?.(false);
      this.save();
    };
  }

  /** Shows the save if it is not what the board shows. A run that ended elsewhere leaves a game on its title. */
  private catchUp(): void {
    const saved = this.game.slot.value;
    if (JSON.stringify(saved) === this.shownSave) return;
    this.shownSave = JSON.stringify(saved);
    untracked(() =>
      saved === undefined && this.game.opensOn === 'title' ? this.showTitle() : this.game.load(saved),
    );
  }

  private takeTurn(): void {
    const { key } = this.game;
    this.hasTakenTurn = true;
    turns.update((all) =>
      [{ key, session: this.id }, ...all.filter((turn) => turn.key !== key)].slice(0, TURNS_KEPT),
    );
  }

  /** A turn is lost only to another sitting. Its note may be gone, if two tabs took turns in the same instant. */
  private hasTurn(): boolean {
    const holder = turns.value.find(({ key }) => key === this.game.key)?.session ?? this.id;
    return this.hasTakenTurn && holder === this.id;
  }
}

/** A tab that the browser froze has missed what other tabs saved. An update reads the save afresh. */
function reread<Value>(store: Store<Value>): void {
  store.update((value) => value);
}

/** One entry of a store that keeps a run for each board. */
export function slotIn<Saved>(store: Store<Record<string, Saved>>, id: string): Store<Saved | undefined> {
  return {
    get value() {
      return store.value[id];
    },
    update: (change) =>
      store.update((all) => {
        const { [id]: before, ...others } = all;
        const saved = change(before);
        return saved === undefined ? others : { ...all, [id]: saved };
      }),
  };
}
