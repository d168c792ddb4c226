import { useSignal } from '@preact/signals';
import type { ComponentChildren, RefObject } from 'preact';
import type { Room } from '../../../../engine/cat/room.ts';
import type { Cell } from '../../../../engine/core/cell.ts';
import { isInside } from '../../../../engine/core/cell.ts';
import { inCells } from '../../../editor/cell-grid.tsx';
import { followDrag, type Point } from '../../../editor/drag.ts';
import { playSound } from '../../../platform/audio/sound.ts';
import { SOUNDS } from '../sounds.ts';

interface Carried<Thing> {
  readonly thing: Thing;
  /** The cell it is over, if any. */
  readonly cell: Cell | undefined;
}

/** Drags things over a room's grid. `onDrop` gets no cell for a thing let go outside it. */
export function useCarry<Thing>(
  grid: RefObject<HTMLElement>,
  room: Room,
  onDrop: (thing: Thing, cell: Cell | undefined) => void,
) {
  const carried = useSignal<Carried<Thing> | undefined>(undefined);
  // Only the ghost reads this, so the room is drawn again once a cell, not once a pixel.
  const position = useSignal('');

  const cellUnder = (point: Point): Cell | undefined => {
    if (!grid.current) return undefined;
    const { x, y } = inCells(grid.current, room, point);
    const cell: Cell = [Math.floor(x), Math.floor(y)];
    return isInside(room, cell) ? cell : undefined;
  };

  const pickUp = (thing: Thing, press: PointerEvent): void =>
    followDrag(press, {
      onMove(point) {
        const [before, cell] = [carried.peek(), cellUnder(point)];
        position.value = `${point.x}px ${point.y}px`;
        if (!before) playSound(SOUNDS.pickUp);
        if (!before || before.cell?.join() !== cell?.join()) carried.value = { thing, cell };
      },
      onEnd(dropped) {
        const cell = carried.peek()?.cell;
        carried.value = undefined;
        if (dropped) onDrop(thing, cell);
      },
    });

  /** Holds a picture above the pointer, where a finger does not hide it. */
  const ghost = (picture: ComponentChildren) => (
    <div
      class="cat-ghost"
      ref={(element) => position.subscribe((at) => element?.style.setProperty('--at', at))}
    >
      {picture}
    </div>
  );

  return { carried: carried.value, pickUp, ghost };
}
