import { Floor } from '../../../engine/cat/floor.ts';
import { type Placements, placementAt } from '../../../engine/cat/placing.ts';
import { isFloor, obstacleAt, type Room } from '../../../engine/cat/room.ts';
import type { Failure } from '../../../engine/cat/walk.ts';
import type { Cell } from '../../../engine/core/cell.ts';
import { sameCell } from '../../../engine/core/cell.ts';
import { cat as t } from '../../texts/cat.ts';
import { catName, kindName, nameOf } from './names.ts';

export function wordFailure(room: Pick<Room, 'cat_name'>, failure: Failure): string {
  const cat = catName(room);
  switch (failure.type) {
    case 'trapped':
      return t().trapped(cat, nameOf(failure.trap));
    case 'frightened':
      return t().frightened(cat, nameOf(failure.noise), kindName(failure.goal));
    case 'blocked':
      return t().blocked(cat, kindName(failure.goal));
  }
}

/** Gives each cell a label with all that the picture shows there. */
export function cellLabeller(room: Room, placements: Placements): (cell: Cell) => string {
  const floor = new Floor(room, placements);
  return (cell) => {
    const [obstacle, placed] = [obstacleAt(room, cell), placementAt(placements, cell)];
    const parts = [
      t().cell(cell),
      !isFloor(room, cell) && t().notFloor,
      sameCell(cell, room.cat) && catName(room),
      sameCell(cell, room.exit) && kindName('exit'),
      obstacle && nameOf(obstacle),
      placed && nameOf(placed.item),
      !obstacle && floor.isOpen(cell) && floor.trapNear(cell) && t().smells,
      floor.isOpen(cell) && floor.noiseNear(cell) && t().loud,
    ];
    return parts.filter(Boolean).join(', ');
  };
}
