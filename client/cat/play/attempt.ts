import { signal } from '@preact/signals';
import {
  cellsById,
  type Placements,
  place,
  placeAll,
  placementAt,
  takeBack,
} from '../../../engine/cat/placing.ts';
import { type Cell, type Item, type Room, sameCell } from '../../../engine/cat/room.ts';
import { callCat } from '../../../engine/cat/walk.ts';
import { playSound } from '../../platform/audio/sound.ts';
import { entryNote } from '../../shell/entry-note.ts';
import { nameOf } from '../names.ts';
import { Stroll } from '../room/stroll.ts';
import { SOUNDS } from '../sounds.ts';
import { t } from '../strings.ts';

/** What rescued the cat on screen, so that a reload comes back to the result. */
const rescue = entryNote<Record<string, Cell>>('catRescue');

/** The room may have been edited since, so the rescue is tried again. */
function rescueIn(room: Room): Placements | undefined {
  const cells = rescue.read();
  const placed = cells && placeAll(room, cells);
  return placed?.ok && !callCat(room, placed.value).failure ? placed.value : undefined;
}

/** The state of one visit to a room. A pointer, keys and a gamepad all act through these methods. */
export class Attempt {
  readonly placements;
  readonly phase = signal<'arranging' | 'walking' | 'failed' | 'rescued'>('arranging');
  /** What the last action did, for a screen reader, or why it was refused, for everyone. */
  readonly remark = signal<{ readonly text: string; readonly isRefusal: boolean } | undefined>(undefined);
  readonly stroll: Stroll;
  private readonly chosen = signal<string | undefined>(undefined);

  constructor(
    readonly room: Room,
    placements: Placements,
    /** Told as soon as the cat is called on a way that leads out, so that leaving during the walk loses nothing. */
    private readonly onSolved: (placements: Placements) => void,
  ) {
    const rescued = rescueIn(room);
    this.placements = signal(rescued ?? placements);
    if (rescued) this.phase.value = 'rescued';
    this.stroll = new Stroll(room, playSound);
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
    else if (this.phase.value === 'arranging') this.stroll.pet();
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
    if (!walk.failure) this.onSolved(this.placements.value);
    this.remark.value = undefined;
    this.phase.value = 'walking';
    this.stroll.start(walk, () => {
      this.phase.value = walk.failure ? 'failed' : 'rescued';
      if (!walk.failure) rescue.write(cellsById(this.placements.value));
    });
  }

  restart(): void {
    this.returnCat();
    this.placements.value = [];
    this.chosen.value = undefined;
    this.stroll.trail.value = [];
  }

  private arrange(placements: Placements, text: string): void {
    this.returnCat();
    this.placements.value = placements;
    this.remark.value = { text, isRefusal: false };
  }

  private returnCat(): void {
    if (this.phase.peek() === 'rescued') rescue.write(undefined);
    this.stroll.reset();
    this.remark.value = undefined;
    this.phase.value = 'arranging';
  }
}
