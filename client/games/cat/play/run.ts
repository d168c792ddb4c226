import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { Hint } from '../../../../engine/cat/hint.ts';
import {
  cellsById,
  type Placements,
  place,
  placeAll,
  placementAt,
  starsFor,
  takeBack,
} from '../../../../engine/cat/placing.ts';
import type { Item, Room } from '../../../../engine/cat/room.ts';
import { callCat } from '../../../../engine/cat/walk.ts';
import type { Cell } from '../../../../engine/core/cell.ts';
import { sameCell } from '../../../../engine/core/cell.ts';
import { starsAfterHint } from '../../../../engine/core/hint.ts';
import { playSound } from '../../../platform/audio/sound.ts';
import { connectJobs } from '../../../platform/jobs.ts';
import type { Store } from '../../../platform/store.ts';
import { createChallengeRuns } from '../../../play/challenge/saved-runs.ts';
import { createHintedRuns, type Hinted, hintedSchema, tellHintCost } from '../../../play/hints.tsx';
import { arrivalAt } from '../../../play/result-address.ts';
import { type Game, Sitting, slotIn } from '../../../play/sitting.ts';
import { cat as t } from '../../../texts/cat.ts';
import type { LessonName } from '../lessons/lessons.ts';
import { nameOf } from '../names.ts';
import { WalkPlayback } from '../room/walk-playback.ts';
import { SOUNDS } from '../sounds.ts';
import type { HintJobs } from './hint.worker.ts';

/** Where each item lies, by its id. */
const arrangementSchema = z.record(z.string(), z.readonly(z.tuple([z.int(), z.int()])));

/** A saved run and a result are both this. */
type Saved = Hinted<z.infer<typeof arrangementSchema>>;

/** The unfinished rooms, by their ids. */
const arrangements = createHintedRuns('cat', 'cat.placed', arrangementSchema);

const savedSchema = hintedSchema(arrangementSchema);
const challengeRun = createChallengeRuns('cat', savedSchema);

/** A draft may change at any time, so a test play of one is not kept. */
const NOT_KEPT: Store<Saved | undefined> = { value: undefined, update() {} };

const inBackground = connectJobs<HintJobs>(
  () => new Worker(new URL('./hint.worker.ts', import.meta.url), { type: 'module' }),
);

export interface RunOptions {
  readonly isDraft?: boolean;
  /** The path of the link that it answers, under which it is saved. */
  readonly challenge?: string | undefined;
  /** Taught to a player who has yet to place anything. */
  readonly lesson?: LessonName | undefined;
  /** Told once the cat has been seen to get out. A walk that is stopped earns nothing. */
  readonly onSolved: (placements: Placements, stars: number) => void;
}

/** One play of a room. A pointer, keys and a gamepad all act through these methods. */
export class CatRun implements Game<Saved, Saved, LessonName> {
  readonly key;
  readonly slot;
  readonly lessons;
  readonly resultSchema = savedSchema;
  readonly sitting: Sitting<Saved, Saved, LessonName>;
  readonly placements = signal<Placements>([]);
  readonly phase = signal<'arranging' | 'walking' | 'failed' | 'rescued'>('arranging');
  /** What the last action did, for a screen reader, or why it was refused, for everyone. */
  readonly remark = signal<{ readonly text: string; readonly isRefusal: boolean } | undefined>(undefined);
  readonly isHinted = signal(false);
  /** It lasts until the room changes or the cat is called. */
  readonly hint = signal<Hint | { readonly step: 'thinking' | 'failed' } | undefined>(undefined);
  readonly playback: WalkPlayback;
  private readonly chosen = signal<string | undefined>(undefined);

  constructor(
    readonly room: Room,
    private readonly options: RunOptions,
  ) {
    const { isDraft, challenge } = options;
    this.key = isDraft ? 'cat-draft' : (challenge ?? `cat:${room.id}`);
    if (challenge) this.slot = challengeRun(challenge);
    else this.slot = isDraft ? NOT_KEPT : slotIn(arrangements, room.id);
    this.lessons = options.lesson && !this.slot.value ? [options.lesson] : [];
    this.playback = new WalkPlayback(room, playSound);
    this.sitting = new Sitting(this, arrivalAt(this.key));
  }

  /** What a tap on a free cell puts down: the item last chosen, or else the first that is left. */
  get inHand(): Item | undefined {
    const { inventory } = this.room;
    return (
      inventory.find(({ id }) => id === this.chosen.value) ?? inventory.find((item) => !this.isPlaced(item))
    );
  }

  get canArrange(): boolean {
    return this.phase.value === 'arranging' || this.phase.value === 'failed';
  }

  /** None for a draft that has no target to measure against. */
  get stars(): number {
    const [placed, target] = [this.placements.value.length, this.room.perfect_moves];
    return target === undefined ? 0 : starsAfterHint(starsFor(placed, target), this.isHinted.value);
  }

  isPlaced({ id }: Item): boolean {
    return this.placements.value.some(({ item }) => item.id === id);
  }

  /** Takes an item in hand, out of the room if it is there. */
  choose(item: Item): void {
    if (!this.canArrange) return;
    if (this.isPlaced(item))
      this.arrange(takeBack(this.placements.value, item.id), t().takenBack(nameOf(item)));
    this.chosen.value = item.id;
    playSound(SOUNDS.pickUp);
  }

  tap(cell: Cell): void {
    if (!this.canArrange) return;
    const placed = placementAt(this.placements.value, cell);
    if (placed) this.choose(placed.item);
    else if (!sameCell(cell, this.room.cat)) this.put(this.inHand, cell);
    else if (this.phase.value === 'arranging') this.playback.pet();
  }

  /** Returns whether the item went there. */
  put(item: Item | undefined, cell: Cell): boolean {
    if (!this.canArrange) return false;
    const placed = place(this.room, this.placements.value, item?.id ?? '', cell);
    if (!placed.ok) {
      this.remark.value = { text: t().refusals[placed.error], isRefusal: true };
    } else if (item) {
      this.arrange(placed.value, t().placed(nameOf(item), t().cell(cell)));
      if (this.chosen.value === item.id) this.chosen.value = undefined;
    }
    playSound(placed.ok ? SOUNDS.putDown : SOUNDS.refused);
    return placed.ok;
  }

  /** The one big button: it calls the cat, and at any other time puts it back at its start. */
  callOrReturn(): void {
    if (this.phase.value !== 'arranging') {
      this.returnCat();
      return;
    }
    const walk = callCat(this.room, this.placements.value);
    this.remark.value = undefined;
    this.hint.value = undefined;
    this.phase.value = 'walking';
    this.playback.start(walk, () => {
      this.phase.value = walk.failure ? 'failed' : 'rescued';
      if (walk.failure) return;
      this.options.onSolved(this.placements.value, this.stars);
      this.sitting.finish(this.saved);
    });
  }

  /** Only a hint that shows a step marks the run: calling the cat tells as much as the others do. */
  readonly askForHint = async (): Promise<void> => {
    if (!this.canArrange || this.hint.value?.step === 'thinking') return;
    const asked = { step: 'thinking' } as const;
    this.returnCat();
    this.hint.value = asked;
    const hint = await inBackground('hint', { room: this.room, placements: this.placements.value }).catch(
      () => ({ step: 'failed' }) as const,
    );
    if (this.hint.value !== asked) return;
    this.hint.value = this.sitting.isRunning.value ? hint : undefined;
    if (!this.hint.value || !('item' in hint)) return;
    if (hint.step === 'put') this.chosen.value = hint.item.id;
    if (!this.isHinted.value) tellHintCost();
    this.isHinted.value = true;
    this.sitting.save();
  };

  isUnderWay(): boolean {
    return (this.placements.value.length > 0 || this.isHinted.value) && this.phase.value !== 'rescued';
  }

  snapshot(): Saved | undefined {
    return this.isUnderWay() ? this.saved : undefined;
  }

  load({ moves, isHinted }: Saved = { moves: {}, isHinted: false }): void {
    const placed = placeAll(this.room, moves);
    this.isHinted.value = isHinted;
    this.returnCat();
    this.placements.value = placed.ok ? placed.value : [];
    this.chosen.value = undefined;
    this.playback.trail.value = [];
  }

  /** A draft may have been edited since, so the rescue is tried again. */
  loadResult({ moves, isHinted }: Saved): boolean {
    const placed = placeAll(this.room, moves);
    if (!placed.ok || callCat(this.room, placed.value).failure) return false;
    this.placements.value = placed.value;
    this.isHinted.value = isHinted;
    this.phase.value = 'rescued';
    return true;
  }

  private get saved(): Saved {
    return { moves: cellsById(this.placements.value), isHinted: this.isHinted.value };
  }

  private arrange(placements: Placements, text: string): void {
    this.returnCat();
    this.placements.value = placements;
    this.remark.value = { text, isRefusal: false };
    this.sitting.save();
  }

  private returnCat(): void {
    this.playback.reset();
    this.hint.value = undefined;
    this.remark.value = undefined;
    this.phase.value = 'arranging';
  }
}
