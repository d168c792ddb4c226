import { drawDepotLayer, LAYERS } from '../../art/figures/depot-ride.ts';
import { times } from '../../art/math.ts';
import type { Pen } from '../../art/pen.ts';
import { CELL_HEIGHT, CELL_WIDTH, type Point } from '../../art/projection.ts';
import { type Area, footprint, isHorizontal, obstacleArea } from '../../engine/park/geometry.ts';
import type { Board } from '../../engine/park/level.ts';
import { lockCount, type ParkState } from '../../engine/park/state.ts';

export type DepotSize = Pick<Board, 'cols' | 'rows'>;

/** A cell on a card is a whole number of pixels, so a toy that was drawn once fits every cell. */
export const CELL = { width: 66, height: 55 } as const;
export const DEPOT_SCALE = CELL.width / CELL_WIDTH;

const MIDDLE = { x: 310, y: 315 };

export function depotCorner({ cols, rows }: DepotSize): Point {
  return {
    x: Math.round(MIDDLE.x - (cols * CELL.width) / 2),
    y: Math.round(MIDDLE.y - (rows * CELL.height) / 2),
  };
}

/** A track crosses the whole depot, from the corner of its first cell. */
export interface Track extends Point {
  readonly across: boolean;
  readonly cells: number;
}

/** A wide wagon runs on two. */
export function tracksOf(board: Board): Track[] {
  const corner = depotCorner(board);
  return board.rides.flatMap((ride) => {
    if (!ride.rail) return [];
    const { x, y, cols, rows } = footprint(ride);
    const across = isHorizontal(ride.dir);
    return times(across ? rows : cols, (lane) => ({
      across,
      cells: across ? board.cols : board.rows,
      x: corner.x + (across ? 0 : (x + lane) * CELL.width),
      y: corner.y + (across ? (y + lane) * CELL.height : 0),
    }));
  });
}

/** The board as a player first sees it, so mystery rides keep their secret. */
export function drawDepot(pen: Pen, start: ParkState): void {
  pen.within({ ...depotCorner(start.board), scale: DEPOT_SCALE }, () => {
    for (const obstacle of start.board.obstacles ?? [])
      pen.stamp([obstacle.kind], middleOf(obstacleArea(obstacle)));
    const rides = start.depot.toSorted((a, b) => depthOf(footprint(a)) - depthOf(footprint(b)));
    for (const layer of LAYERS) {
      for (const ride of rides) {
        const livery = ride.hidden ? 'mystery' : ride.color;
        const look = { ...ride, livery, rail: ride.rail === true, lock: lockCount(ride, start) } as const;
        pen.within(middleOf(footprint(ride)), () => drawDepotLayer(pen, look, layer));
      }
    }
  });
}

function depthOf({ y, rows }: Area): number {
  return y + rows;
}

function middleOf({ x, y, cols, rows }: Area): Point {
  return { x: (x + cols / 2) * CELL_WIDTH, y: (y + rows / 2) * CELL_HEIGHT };
}
