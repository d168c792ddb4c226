import type { Cell } from '../core/cell.ts';
import { Floor } from './floor.ts';
import { type Placements, place, placementAt } from './placing.ts';
import { cellsOf, type Item, type ItemKind, obstacleAt, type Room } from './room.ts';
import { walkAcross } from './walk.ts';

/** How much work a search may do, in the units of `Floor.work`. Walks differ too much in length to be counted. */
export const WORK_BUDGET = 35_000_000;
/** Laying out an arrangement and setting the cat off, in the same units. */
const TRIAL_COST = 50;

interface Trial {
  readonly placements: Placements;
  readonly clears: boolean;
  /** The work that it took. */
  readonly cost: number;
}

export type Answer =
  | { readonly verdict: 'solved'; readonly placements: Placements }
  | { readonly verdict: 'unsolvable' }
  /** Nothing with fewer than `atLeast` placements clears the room. */
  | { readonly verdict: 'out-of-budget'; readonly atLeast: number };

interface Limits {
  /** The most placements to try. */
  readonly most?: number;
  readonly budget?: number | undefined;
}

/** Finds the fewest placements that clear a room, by trying every arrangement of none, of one, and so on. */
export function solveRoom(room: Room, { most = Infinity, budget = WORK_BUDGET }: Limits = {}): Answer {
  let work = 0;
  for (let count = 0; count <= Math.min(most, room.inventory.length); count++) {
    for (const { placements, clears, cost } of trials(room, count)) {
      if (clears) return { verdict: 'solved', placements };
      work += cost;
      if (work > budget) return { verdict: 'out-of-budget', atLeast: count };
    }
  }
  return { verdict: 'unsolvable' };
}

/**
 * Every arrangement of `count` items, the `given` among them, that could be a shortest solution. It adds no item that
 * does nothing, and no lure where the cat cannot safely stand. Boxes and cushions go first, so that one floor serves
 * many walks.
 */
export function* trials(room: Room, count: number, given: Placements = []): Generator<Trial> {
  const cells = cellsOf(room);
  const itemsOf = (kind: ItemKind) =>
    room.inventory.filter((item) => item.kind === kind && !given.some((down) => down.item.id === item.id));
  const [cushions, boxes, toys, treats] = [
    itemsOf('cushion'),
    itemsOf('box'),
    itemsOf('toy'),
    itemsOf('treat'),
  ];
  const spotsFor = ([item]: readonly Item[]) =>
    cells.filter((cell) => item && place(room, [], item.id, cell).ok);
  const noises = spotsFor(cushions).filter((cell) => obstacleAt(room, cell));
  const [boxSpots, lureSpots] = [spotsFor(boxes), spotsFor([...toys, ...treats])];
  const lures = toys.length + treats.length;

  /** Tries each number of `items` that leaves a remainder which the `later` items can fill. */
  function* adding(before: Placements, items: readonly Item[], spots: readonly Cell[], later: number) {
    const left = count - before.length;
    for (let size = Math.max(0, left - later); size <= Math.min(left, items.length); size++) {
      yield* arrangements(before, items.slice(0, size), spots);
    }
  }

  for (const hushed of adding(given, cushions, noises, boxes.length + lures)) {
    for (const built of adding(hushed, boxes, boxSpots, lures)) {
      const floor = new Floor(room, built);
      const safe = lureSpots.filter((cell) => !floor.trapNear(cell) && !floor.noiseNear(cell));
      let counted = 0;
      for (const withToys of adding(built, toys, safe, treats.length)) {
        for (const placements of adding(withToys, treats, safe, 0)) {
          const clears = !walkAcross(floor, placements).failure;
          yield { placements, clears, cost: TRIAL_COST + floor.work - counted };
          counted = floor.work;
        }
      }
      // A floor with no room for lures still cost its building, and must count against a budget.
      if (counted === 0) yield { placements: built, clears: false, cost: floor.work };
    }
  }
}

/** Items of one kind are alike, so they are only ever laid out in the order of `spots`. */
function* arrangements(
  before: Placements,
  items: readonly Item[],
  spots: readonly Cell[],
): Generator<Placements> {
  const [item, ...rest] = items;
  if (!item) {
    yield before;
    return;
  }
  for (const [index, cell] of spots.entries()) {
    if (spots.length - index < items.length) return;
    if (placementAt(before, cell)) continue;
    const placed = [...before, { item, cell }];
    if (rest.length === 0) yield placed;
    else yield* arrangements(placed, rest, spots.slice(index + 1));
  }
}
