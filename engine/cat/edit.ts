// Changes to a draft. Each keeps it within bounds, and keeps the fields that the game does not know.

import type { Cell } from '../core/cell.ts';
import { isInside, sameCell } from '../core/cell.ts';
import { present } from '../core/result.ts';
import { cellsOf, type Item, isFloor, LIMITS, obstacleAt, type Room, SIDES, stepFrom } from './room.ts';

/** What can be put on a cell. */
export type Stamp = 'cat' | 'exit' | 'wall' | 'floor' | Omit<Item, 'id'>;

function freshId(kind: string, { obstacles, inventory }: Room): string {
  const taken = new Set([...obstacles, ...inventory].map(({ id }) => id));
  // Cut short, so that the id of even the longest kind is within the limit.
  const stem = kind.slice(0, LIMITS.text / 2);
  let number = 1;
  while (taken.has(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

function withCellEmptied(room: Room, cell: Cell): Room {
  return {
    ...room,
    disabled: room.disabled.filter((gap) => !sameCell(gap, cell)),
    obstacles: room.obstacles.filter((obstacle) => !sameCell(obstacle.cell, cell)),
  };
}

/** Puts the door in a wall beside the exit: its present one, or with `skip` 1, the next. */
function withDoor(room: Room, skip = 0): Room {
  const first = SIDES.indexOf(room.exit_side) + skip;
  const side = [...SIDES, ...SIDES].slice(first).find((each) => !isFloor(room, stepFrom(room.exit, each)));
  return { ...room, exit_side: side ?? room.exit_side };
}

/** Replaces what is on a cell, except for the cat and the exit. Stamping a piece on one of the same kind removes it. */
export function stamp(room: Room, what: Stamp, cell: Cell): Room {
  if (what === 'exit' && sameCell(cell, room.exit)) return withDoor(withCellEmptied(room, cell), 1);
  const bare = withCellEmptied(room, cell);
  if (what === 'floor') return withDoor(bare);
  if (sameCell(cell, room.cat) || sameCell(cell, room.exit)) return room;
  if (what === 'cat' || what === 'exit') return withDoor({ ...bare, [what]: cell });
  if (what === 'wall')
    return withDoor(isFloor(room, cell) ? { ...bare, disabled: [...bare.disabled, cell] } : bare);
  if (obstacleAt(room, cell)?.kind === what.kind) return bare;
  return withDoor({
    ...bare,
    obstacles: [...bare.obstacles, { id: freshId(what.kind, bare), ...what, cell }],
  });
}

export function hasPiece(room: Room, cell: Cell): boolean {
  return sameCell(cell, room.cat) || sameCell(cell, room.exit) || obstacleAt(room, cell) !== undefined;
}

/** Moves the cat, the exit or an obstacle to a free cell. An obstacle moved to nowhere is taken away. */
export function movePiece(room: Room, from: Cell, to: Cell | undefined): Room {
  if (to && (!isFloor(room, to) || hasPiece(room, to))) return room;
  const moved = obstacleAt(room, from);
  if (moved) {
    const obstacles = room.obstacles.flatMap((each) =>
      each !== moved ? each : to ? { ...each, cell: to } : [],
    );
    return { ...room, obstacles };
  }
  if (!to || !hasPiece(room, from)) return room;
  return stamp(room, sameCell(from, room.cat) ? 'cat' : 'exit', to);
}

/**
 * An exit in the right or the bottom wall moves with that wall. A piece that loses its cell moves to the nearest free
 * one, and a size that has no cell for it is not taken, so that nothing is ever lost.
 */
export function resize(room: Room, cols: number, rows: number): Room {
  const [x, y] = room.exit;
  const followsWall = !isInside(room, stepFrom(room.exit, room.exit_side));
  const exit: Cell = [
    Math.min(followsWall && room.exit_side === 'right' ? cols : x, cols - 1),
    Math.min(followsWall && room.exit_side === 'bottom' ? rows : y, rows - 1),
  ];
  const bounds = { ...room, cols, rows };
  const keepsCell = (cell: Cell): boolean => isInside(bounds, cell) && !sameCell(cell, exit);
  const sized = { ...bounds, exit, disabled: room.disabled.filter(keepsCell) };

  const taken = [room.cat, ...room.obstacles.map(({ cell }) => cell)];
  const free = cellsOf(sized).filter(
    (cell) => keepsCell(cell) && isFloor(sized, cell) && !taken.some((each) => sameCell(each, cell)),
  );
  if (taken.filter((cell) => !keepsCell(cell)).length > free.length) return room;
  const rehouse = (from: Cell): Cell => {
    if (keepsCell(from)) return from;
    const distance = (to: Cell): number => Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
    return present(free.sort((a, b) => distance(a) - distance(b)).shift(), 'a free cell');
  };

  return withDoor({
    ...sized,
    cat: rehouse(room.cat),
    obstacles: room.obstacles.map((obstacle) => ({ ...obstacle, cell: rehouse(obstacle.cell) })),
    solution:
      room.solution &&
      Object.fromEntries(Object.entries(room.solution).filter(([, cell]) => isInside(sized, cell))),
  });
}

export function addItem(room: Room, item: Omit<Item, 'id'>): Room {
  if (room.inventory.length >= LIMITS.items) return room;
  return { ...room, inventory: [...room.inventory, { id: freshId(item.kind, room), ...item }] };
}

export function removeItem(room: Room, kind: string): Room {
  const last = room.inventory.findLast((item) => item.kind === kind);
  return { ...room, inventory: room.inventory.filter((item) => item !== last) };
}
