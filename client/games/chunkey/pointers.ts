import type { Input } from '../../../engine/chunkey/match.ts';
import { SIDES, type Side } from '../../../engine/chunkey/setup.ts';
import type { Touches } from '../../play/action/action-screen.tsx';

interface Field {
  /** Whose finger it is, or nobody's if it should do nothing. */
  claim(event: PointerEvent): Side | undefined;
  alongM(y: number): number;
  send(input: Input, timeStamp: number): void;
}

/** Gives each side one finger. It stays that side's wherever it slides, and others that land meanwhile do nothing. */
export class Pointers implements Touches {
  private ids: (number | undefined)[] = [];

  constructor(private readonly field: Field) {}

  readonly down = (event: PointerEvent): void => {
    const side = this.field.claim(event);
    // A primary pointer is the only one down, so any that is still noted was lost without a word.
    if (side === undefined || (this.ids[side] !== undefined && !event.isPrimary)) return;
    this.ids = this.ids.map((id) => (id === event.pointerId ? undefined : id));
    this.ids[side] = event.pointerId;
    this.field.send({ type: 'press', side, atM: this.field.alongM(event.clientY) }, event.timeStamp);
  };

  readonly move = (event: PointerEvent): void => {
    const side = this.sideOf(event);
    if (side === undefined) return;
    this.field.send({ type: 'point', side, atM: this.field.alongM(event.clientY) }, event.timeStamp);
  };

  readonly up = (event: PointerEvent): void => {
    const side = this.sideOf(event);
    if (side === undefined) return;
    const isRelease = event.type === 'pointerup';
    if (isRelease) this.move(event);
    this.ids[side] = undefined;
    this.field.send({ type: isRelease ? 'release' : 'cancel', side }, event.timeStamp);
  };

  forget(): void {
    this.ids = [];
  }

  private sideOf({ pointerId }: PointerEvent): Side | undefined {
    return SIDES.find((side) => this.ids[side] === pointerId);
  }
}
