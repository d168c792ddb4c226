// Changes to a draft. Each keeps it within bounds, and keeps the fields that the game does not know.
import {
  type Cell,
  type Item,
  isFloor,
  isInside,
  LIMITS,
  obstacleAt,
  type Room,
  SIDES,
  sameCell,
  stepFrom,
} from './room.ts';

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

function cleared(room: Room, cell: Cell): Room {
  return {
    ...room,
    disabled: room.disabled.filter((gap) => !sameCell(gap, cell)),
    obstacles: room.obstacles.filter((obstacle) => !sameCell(obstacle.cell, cell)),
  };
}

/** Puts the door in a wall beside the exit: its present one, or with `skip` 1, the next. */
function hung(room: Room, skip = 0): Room {
  const first = SIDES.indexOf(room.exit_side) + skip;
  const side = [...SIDES, ...SIDES].slice(first).find((each) => !isFloor(room, stepFrom(room.exit, each)));
  return { ...room, exit_side: side ?? room.exit_side };
}

/** Replaces what is on a cell, except for the cat and the exit. Stamping a thing on its like takes it away. */
export function stamp(room: Room, what: Stamp, cell: Cell): Room {
  if (what === 'exit' && sameCell(cell, room.exit)) return hung(cleared(room, cell), 1);
  const bare = cleared(room, cell);
  if (what === 'floor') return hung(bare);
  if (sameCell(cell, room.cat) || sameCell(cell, room.exit)) return room;
  if (what === 'cat' || what === 'exit') return hung({ ...bare, [what]: cell });
  if (what === 'wall')
    return hung(isFloor(room, cell) ? { ...bare, disabled: [...bare.disabled, cell] } : bare);
  if (obstacleAt(room, cell)?.kind === what.kind) return bare;
  return hung({ ...bare, obstacles: [...bare.obstacles, { id: freshId(what.kind, bare), ...what, cell }] });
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

/** An exit in the right or the bottom wall moves with that wall. */
export function resize(room: Room, cols: number, rows: number): Room {
  const sized = { ...room, cols, rows };
  const within = ([x, y]: Cell): Cell => [Math.min(x, cols - 1), Math.min(y, rows - 1)];
  const [x, y] = room.exit;
  const rides = !isInside(room, stepFrom(room.exit, room.exit_side));
  const exit = within([
    rides && room.exit_side === 'right' ? cols : x,
    rides && room.exit_side === 'bottom' ? rows : y,
  ]);
  const cat = within(room.cat);
  const cropped = {
    ...sized,
    cat,
    exit,
    disabled: room.disabled.filter((cell) => isInside(sized, cell)),
    obstacles: room.obstacles.filter(({ cell }) => isInside(sized, cell)),
    solution:
      room.solution &&
      Object.fromEntries(Object.entries(room.solution).filter(([, cell]) => isInside(sized, cell))),
  };
  return hung(cleared(cleared(cropped, cat), exit));
}

export function addItem(room: Room, item: Omit<Item, 'id'>): Room {
  if (room.inventory.length >= LIMITS.items) return room;
  return { ...room, inventory: [...room.inventory, { id: freshId(item.kind, room), ...item }] };
}

export function removeItem(room: Room, kind: string): Room {
  const last = room.inventory.findLast((item) => item.kind === kind);
  return { ...room, inventory: room.inventory.filter((item) => item !== last) };
}
