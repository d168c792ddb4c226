import type { Cell } from '../core/cell.ts';
import { sameCell } from '../core/cell.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { type Item, isFloor, isItemKind, obstacleAt, type Room, sameId } from './room.ts';

export interface Placement {
  readonly item: Item;
  readonly cell: Cell;
}

/** All that a player decides: where the items lie, in the order they were put down. */
export type Placements = readonly Placement[];

export type PlaceRefusal = 'unknown-item' | 'not-floor' | 'on-cat' | 'on-item' | 'on-obstacle';

/** The one kind of obstacle that an item can be put on. */
const COVERS: Readonly<Record<string, string>> = { box: 'trap', cushion: 'noise' };

export function covers({ kind }: Item, obstacle: Item): boolean {
  return COVERS[kind] === obstacle.kind;
}

export function placementAt(placements: Placements, cell: Cell): Placement | undefined {
  return placements.find((placement) => sameCell(placement.cell, cell));
}

export function takeBack(placements: Placements, id: string): Placements {
  return placements.filter(({ item }) => item.id !== id);
}

/** Puts an item down, or moves it if it is down already. */
export function place(
  room: Room,
  placements: Placements,
  id: string,
  cell: Cell,
): Result<Placements, PlaceRefusal> {
  const item = room.inventory.find((each) => sameId(each.id, id));
  if (!item) return refuse('unknown-item');
  if (!isFloor(room, cell)) return refuse('not-floor');
  if (sameCell(cell, room.cat)) return refuse('on-cat');
  const others = takeBack(placements, item.id);
  if (placementAt(others, cell)) return refuse('on-item');
  const obstacle = obstacleAt(room, cell);
  // A file may put an item of its own kind on anything: only its author knows what it is for.
  if (obstacle && isItemKind(item.kind) && !covers(item, obstacle)) return refuse('on-obstacle');
  return ok([...others, { item, cell }]);
}

/** Puts down everything in a map from item id to cell, as a room's `solution` is. */
export function placeAll(
  room: Room,
  cells: Readonly<Record<string, Cell>>,
): Result<Placements, { readonly id: string; readonly cell: Cell; readonly refusal: PlaceRefusal }> {
  let placements: Placements = [];
  for (const [id, cell] of Object.entries(cells)) {
    const placed = place(room, placements, id, cell);
    if (!placed.ok) return refuse({ id, cell, refusal: placed.error });
    placements = placed.value;
  }
  return ok(placements);
}

/** A room's solution as placements; none if it has no solution, or one that cannot be put down. */
export function solutionOf(room: Room): Placements {
  const placed = placeAll(room, room.solution ?? {});
  return placed.ok ? placed.value : [];
}

export function cellsById(placements: Placements): Record<string, Cell> {
  return Object.fromEntries(placements.map(({ item, cell }) => [item.id, cell]));
}

export function starsFor(placed: number, perfectMoves: number): number {
  return Math.max(1, 3 - Math.max(0, placed - perfectMoves));
}
