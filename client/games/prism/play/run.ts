import { computed, signal } from '@preact/signals';
import * as z from 'zod/mini';
import { starsAfterHint } from '../../../../engine/core/hint.ts';
import type { Idea } from '../../../../engine/prism/chapters.ts';
import { nextTap } from '../../../../engine/prism/hint.ts';
import type { Level } from '../../../../engine/prism/level.ts';
import { formatTaps, parseTaps, starsFor, trace, turnsAfter } from '../../../../engine/prism/rules.ts';
import { playSound } from '../../../platform/audio/sound.ts';
import { wait } from '../../../platform/wait.ts';
import { createChallengeRuns } from '../../../play/challenge/saved-runs.ts';
import { createHintedRuns, type Hinted, hintedSchema, tellHintCost } from '../../../play/hints.tsx';
import { arrivalAt } from '../../../play/result-address.ts';
import { type Game, Sitting, slotIn } from '../../../play/sitting.ts';
import { moodOf } from '../board/crystal.tsx';
import { crystalSound, SPOILT, TURN, UNDO } from './sounds.ts';

/** The taps so far in each unfinished level, by its id. */
const unfinished = createHintedRuns('prism', 'prism.taps', z.string());

const savedSchema = hintedSchema(z.string());
const challengeRun = createChallengeRuns('prism', savedSchema);

/** How long the solved board is left to shine before the result covers it. */
const SOLVED_SHOWN_MS = 1100;

/** A saved run and a result both hold the taps as text. */
type Saved = Hinted<string>;

/** One play of a level: its taps, which are sounded as they change. */
export class PrismRun implements Game<Saved, Saved, Idea> {
  readonly key;
  readonly slot;
  readonly resultSchema = savedSchema;
  readonly sitting: Sitting<Saved, Saved, Idea>;
  readonly taps = signal<readonly number[]>([]);
  readonly isHinted = signal(false);
  /** The piece that a hint points at, until the board changes. */
  readonly hinted = signal<number | undefined>(undefined);
  readonly picture = computed(() => trace(this.level, turnsAfter(this.level, this.taps.value)));
  /** Of the crystals, in the level's order. */
  readonly moods = computed(() =>
    this.level.pieces.flatMap(({ kind, color = 'W' }, index) =>
      kind === 'crystal' ? moodOf(color, this.picture.value.received[index] ?? 0) : [],
    ),
  );
  readonly lit = computed(() => this.moods.value.filter((mood) => mood === 'lit').length);

  constructor(
    readonly level: Level,
    private readonly onSolved: (stars: number) => void,
    /** Taught to a player who has yet to tap. */
    private readonly idea?: Idea,
    /** The path of the link that it answers, under which it is saved. */
    challenge?: string,
  ) {
    this.key = challenge ?? `prism:${level.id}`;
    this.slot = challenge ? challengeRun(challenge) : slotIn(unfinished, level.id);
    this.sitting = new Sitting(this, arrivalAt(this.key));
  }

  get lessons(): Idea[] {
    return this.idea && this.slot.value === undefined ? [this.idea] : [];
  }

  get isSolved(): boolean {
    return this.picture.value.isSolved;
  }

  get stars(): number {
    return starsAfterHint(starsFor(this.taps.value.length, this.level.taps), this.isHinted.value);
  }

  turn(piece: number): void {
    if (!this.sitting.isRunning.value) return;
    playSound(TURN);
    this.change([...this.taps.value, piece]);
    if (!this.isSolved) return;
    this.onSolved(this.stars);
    this.sitting.finish(this.saved, wait(SOLVED_SHOWN_MS));
  }

  readonly undo = (): void => {
    if (!this.canUndo) return;
    playSound(UNDO);
    this.change(this.taps.value.slice(0, -1));
  };

  readonly hint = (): void => {
    if (!this.sitting.isRunning.value) return;
    this.hinted.value ??= nextTap(this.level, this.taps.value);
    if (!this.isHinted.value) tellHintCost();
    this.isHinted.value = true;
    this.sitting.save();
  };

  get canUndo(): boolean {
    return this.taps.value.length > 0 && !this.isSolved;
  }

  isUnderWay(): boolean {
    return this.canUndo || (this.isHinted.value && !this.isSolved);
  }

  snapshot(): Saved | undefined {
    return this.isUnderWay() ? this.saved : undefined;
  }

  /** Solving clears the save, so saved taps that solve the level were not made on it. */
  load(saved: Saved = { moves: '', isHinted: false }): void {
    if (this.loadResult(saved)) this.taps.value = [];
  }

  loadResult({ moves, isHinted }: Saved): boolean {
    const taps = parseTaps(this.level, moves);
    this.taps.value = taps.ok ? taps.value : [];
    this.isHinted.value = isHinted;
    this.hinted.value = undefined;
    return this.isSolved;
  }

  private get saved(): Saved {
    return { moves: formatTaps(this.level, this.taps.value), isHinted: this.isHinted.value };
  }

  private change(taps: readonly number[]): void {
    const before = this.moods.value;
    this.taps.value = taps;
    this.hinted.value = undefined;
    const changed = this.moods.value.filter((mood, index) => mood !== before[index]);
    if (changed.includes('lit')) playSound(crystalSound(this.lit.value));
    else if (changed.includes('spoilt')) playSound(SPOILT);
    this.sitting.save();
  }
}
