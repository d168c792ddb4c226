// What is drawn flat on the floor.
import { Floor } from '../../../../engine/cat/floor.ts';
import type { Placements } from '../../../../engine/cat/placing.ts';
import { cellsOf, isFloor, obstacleAt, type Room } from '../../../../engine/cat/room.ts';
import type { Walk } from '../../../../engine/cat/walk.ts';
import type { Cell } from '../../../../engine/core/cell.ts';
import { sameCell } from '../../../../engine/core/cell.ts';
import { middleOf } from './geometry.ts';

const centredOn = (cell: Cell): string => `translate(${middleOf(cell).join(' ')})`;

/**
 * How far each open trap and each noise reaches. The two have different patterns, so that they can be told apart
 * without colour.
 */
export function DangerZones({ room, placements }: { readonly room: Room; readonly placements: Placements }) {
  const floor = new Floor(room, placements);
  return cellsOf(room).map((cell) => {
    const [noise, trap] = [floor.noiseNear(cell), floor.trapNear(cell)];
    const source = noise ?? trap;
    const obstacle = obstacleAt(room, cell);
    if (!source || !isFloor(room, cell) || (obstacle !== source && !floor.isOpen(cell))) return null;
    const away = (Math.atan2(cell[1] - source.cell[1], cell[0] - source.cell[0]) * 180) / Math.PI;
    return (
      <g key={cell.join()} class={noise ? 'cat-loud' : 'cat-smell'} transform={centredOn(cell)}>
        <rect data-exit={sameCell(cell, room.exit)} x="-22.5" y="-21" width="45" height="42" rx="9" />
        {obstacle !== source &&
          (noise ? (
            <path d="M-11-5q4 5 0 10M-3-9q7 9 0 18M5-13q10 13 0 26" transform={`rotate(${away})`} />
          ) : (
            <path d="M-9 9q-4-4 0-8t0-8M0 7q-4-4 0-8t0-8M9 9q-4-4 0-8t0-8" />
          ))}
      </g>
    );
  });
}

export function trailOf(room: Room, { events }: Walk): Cell[] {
  return [room.cat, ...events.flatMap((event) => (event.type === 'step' ? [event.to] : []))];
}

/** Two prints a step. They keep to the right, so that a way walked twice shows both times. */
export function Pawprints({ trail }: { readonly trail: readonly Cell[] }) {
  return trail.slice(1).map((to, index) => {
    const from = trail[index] ?? to;
    const turn = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
    return (
      <g key={index} class="cat-prints" transform={`${centredOn(from)} rotate(${turn})`}>
        {['13 1', '36 8'].map((offset) => (
          <g key={offset} transform={`translate(${offset})`}>
            <ellipse cx="-1.5" rx="2.8" ry="3.3" />
            <path d="M2-4h.1M4-1.5h.1M4 1.5h.1M2 4h.1" />
          </g>
        ))}
      </g>
    );
  });
}

/** Rings a cell: where a dragged item would land, what ended a walk, or what a hint is about. */
export function Ring({ cell, tone }: { readonly cell: Cell; readonly tone: 'good' | 'bad' | 'hint' }) {
  return (
    <g transform={centredOn(cell)}>
      <rect class="cat-ring" data-tone={tone} x="-23" y="-21.5" width="46" height="43" rx="10" />
    </g>
  );
}
