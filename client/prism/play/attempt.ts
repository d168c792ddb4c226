import { computed, signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { Level } from '../../../engine/prism/level.ts';
import { formatTaps, parseTaps, starsFor, trace, turnsAfter } from '../../../engine/prism/rules.ts';
import { playSound } from '../../platform/audio/sound.ts';
import { createStore } from '../../platform/store.ts';
import { entryNote } from '../../shell/entry-note.ts';
import { moodOf } from '../board/crystal.tsx';
import { crystalSound, SPOILT, TURN, UNDO } from './sounds.ts';

/** The taps so far in each unfinished level, by its id. */
const unfinished = createStore({ key: 'prism.taps', schema: z.record(z.string(), z.string()), initial: {} });

/** The taps that solved the level on screen, so that a reload comes back to its result. */
const solved = entryNote<string>('prismTaps');

/** A go at one level: its taps, which are saved and sounded as they change. */
export class Attempt {
  readonly taps = signal<readonly number[]>([]);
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
  ) {
    const result = solved.read();
    const saved = parseTaps(level, result ?? unfinished.value[level.id] ?? '');
    // Solving clears the save, so saved taps that solve the level were not made on it.
    if (saved.ok && trace(level, turnsAfter(level, saved.value)).isSolved === (result !== undefined)) {
      this.taps.value = saved.value;
    }
  }

  get isSolved(): boolean {
    return this.picture.value.isSolved;
  }

  get stars(): number {
    return starsFor(this.taps.value.length, this.level.taps);
  }

  turn(piece: number): void {
    if (this.isSolved) return;
    playSound(TURN);
    this.change([...this.taps.value, piece]);
    if (!this.isSolved) return;
    solved.write(formatTaps(this.level, this.taps.value));
    this.onSolved(this.stars);
  }

  readonly undo = (): void => {
    if (this.isSolved || this.taps.value.length === 0) return;
    playSound(UNDO);
    this.change(this.taps.value.slice(0, -1));
  };

  readonly restart = (): void => {
    solved.write(undefined);
    this.change([]);
  };

  private change(taps: readonly number[]): void {
    const before = this.moods.value;
    this.taps.value = taps;
    const changed = this.moods.value.filter((mood, index) => mood !== before[index]);
    if (changed.includes('lit')) playSound(crystalSound(this.lit.value));
    else if (changed.includes('spoilt')) playSound(SPOILT);

    const { id } = this.level;
    const isOver = this.isSolved || taps.length === 0;
    unfinished.update(({ [id]: _, ...others }) =>
      isOver ? others : { ...others, [id]: formatTaps(this.level, taps) },
    );
  }
}
