import { signal } from '@preact/signals';
import type { Cell } from '../../../../engine/core/cell.ts';
import type { Board, Ride } from '../../../../engine/park/level.ts';
import { type Color, type Direction, RIDE_SIZES } from '../../../../engine/park/pieces.ts';
import { withBoard } from '../../../../engine/park/workshop/edit.ts';
import { lockedFor, moved, toggleMystery, toggleRail } from '../../../../engine/park/workshop/edit-depot.ts';
import {
  isObstacleKind,
  isRide,
  keyAt,
  type Piece,
  type PieceKey,
  pieceOf,
  replacePiece,
  withoutPiece,
  withPiece,
} from '../../../../engine/park/workshop/piece.ts';
import { type Brush, pieceFor, turned } from '../../../../engine/park/workshop/placing.ts';
import { playSound } from '../../../platform/audio/sound.ts';
import { parkEditor as t } from '../../../texts/park-editor.ts';
import { showToast } from '../../../ui/controls/toast.tsx';
import { cueSound } from '../board/sounds.ts';
import { draft } from './draft.ts';
import { describeCell, describePiece, nameOf } from './naming.ts';

/** The preview of a piece that is being dragged. */
export interface Ghost {
  readonly piece: Piece;
  /** The piece that is being moved, if it is not a new one. */
  readonly key?: PieceKey;
  /** Letting go would remove it. */
  readonly isLeaving?: boolean;
}

type EditSound = 'park' | 'slide' | 'reveal' | 'unlock' | 'paint' | 'bump';

/** The editor's brush, selection and drag, and the edits that touch, keys and buttons all call. */
export class EditorState {
  readonly brush = signal<Brush>({ kind: 'teacup', color: 'G' });
  readonly selection = signal<PieceKey | undefined>(undefined);
  readonly ghost = signal<Ghost | undefined>(undefined);
  /** What the screen reader was last told. The count changes each time, so that the same text is spoken again. */
  readonly spoken = signal({ text: '', count: 0 });
  /** The depot's cells on the screen, for whatever is dragged to them. */
  readonly grid: { current: HTMLTableElement | null } = { current: null };

  get board(): Board {
    return draft.value.board;
  }

  get selected(): Piece | undefined {
    return pieceOf(this.board, this.selection.value);
  }

  get ride(): Ride | undefined {
    const { selected } = this;
    return selected && isRide(selected) ? selected : undefined;
  }

  /** Places on an empty cell, chooses a piece, and turns the one that is chosen. */
  tap(cell: Cell, byKeys: boolean): void {
    const key = keyAt(this.board, cell);
    if (key === undefined) {
      this.place(cell);
      // After a tap, the next colour picked is for the next ride. By keyboard, it is for the ride just placed.
      if (byKeys) this.selection.value = keyAt(this.board, cell);
    } else if (key === this.selection.value) this.turn();
    else this.select(key);
  }

  select(key: PieceKey | undefined): void {
    this.selection.value = key;
    if (this.selected) this.say(t().chosen(nameOf(this.selected)));
  }

  pickToy(kind: Brush['kind']): void {
    this.selection.value = undefined;
    this.brush.value = { ...this.brush.value, kind };
  }

  /** The colour of the next ride, and of the chosen one. */
  pickColor(color: Color): void {
    this.brush.value = { ...this.brush.value, color };
    this.reshape('paint', (ride) => ({ ...ride, color }));
  }

  place(cell: Cell, dir?: Direction): void {
    const piece = pieceFor(this.board, this.brush.value, cell, dir);
    this.selection.value = undefined;
    const { kind } = this.brush.value;
    const { width, length } = isObstacleKind(kind) ? { width: 1, length: 1 } : RIDE_SIZES[kind];
    if (piece.ok)
      this.apply(withPiece(this.board, piece.value), 'park', t().placed(describePiece(piece.value)));
    else this.refuse(piece.error === 'no-room' ? t().noRoom(width, length) : t().refusals[piece.error]);
  }

  /** Returns whether it moved. */
  move(key: PieceKey, at: Cell): boolean {
    const board = moved(this.board, key, at);
    const [before, after] = [pieceOf(this.board, key), pieceOf(board, key)];
    this.selection.value = key;
    if (!after || after.at.join() === before?.at.join()) return false;
    this.apply(board, 'slide', `${nameOf(after)}, ${describeCell(after.at)}`);
    return true;
  }

  remove(key = this.selection.value): void {
    const piece = pieceOf(this.board, key);
    if (key === undefined || !piece) return;
    this.selection.value = undefined;
    this.apply(withoutPiece(this.board, key), 'bump', t().removed(nameOf(piece)));
  }

  turn(): void {
    this.reshape('slide', (ride) => turned(this.board, ride));
  }

  toggleRail(): void {
    const toggled = this.ride && toggleRail(this.board, this.ride);
    if (toggled?.ok) this.reshape('slide', () => toggled.value);
    else if (toggled) this.refuse(t().refusals[toggled.error]);
  }

  toggleMystery(): void {
    this.reshape('reveal', toggleMystery);
  }

  lock(departures: number): void {
    this.reshape('unlock', (ride) => lockedFor(ride, departures));
  }

  /** A pointer moves far more often than it changes cell, and only a change is worth drawing. */
  showGhost(ghost: Ghost | undefined): void {
    if (JSON.stringify(ghost) !== JSON.stringify(this.ghost.peek())) this.ghost.value = ghost;
  }

  say(text: string): void {
    this.spoken.value = { text, count: this.spoken.peek().count + 1 };
  }

  private reshape(sound: EditSound, change: (ride: Ride) => Ride): void {
    const ride = this.ride && change(this.ride);
    if (ride) this.apply(replacePiece(this.board, ride.id, ride), sound, describePiece(ride));
  }

  private apply(board: Board, sound: EditSound, told: string): void {
    draft.edit((sketch) => withBoard(sketch, board));
    playSound(cueSound({ type: sound }));
    this.say(told);
  }

  private refuse(reason: string): void {
    playSound(cueSound({ type: 'denied' }));
    showToast(reason, 'workshop');
  }
}
