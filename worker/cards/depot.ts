import { mixColors, tonesOf } from '../../art/color.ts';
import { drawDepotRide } from '../../art/figures/depot-ride.ts';
import { times } from '../../art/math.ts';
import type { Pen } from '../../art/pen.ts';
import { CELL_HEIGHT, CELL_WIDTH, type Point } from '../../art/projection.ts';
import type { Theme } from '../../art/themes.ts';
import { type Area, cellsOf, footprint, isHorizontal, obstacleArea } from '../../engine/park/geometry.ts';
import type { Board, Ride } from '../../engine/park/level.ts';
import { lockCount, type ParkState } from '../../engine/park/state.ts';
import { type Box, group, grow, line, lower, rect } from './svg.ts';

/** The part of the card that holds the depot and its ring road. */
export const DEPOT_AREA: Box = { x: 0, y: 0, width: 620, height: 630 };

const ROOM = { width: 490, height: 502 };
const MIDDLE = { x: 310, y: 315 };
const MAX_SCALE = 2.2;
const ROAD_WIDTH = 34;

function placeDepot({ cols, rows }: Board): Box & { readonly scale: number } {
  const scale = Math.min(MAX_SCALE, ROOM.width / (cols * CELL_WIDTH), ROOM.height / (rows * CELL_HEIGHT));
  const [width, height] = [cols * CELL_WIDTH * scale, rows * CELL_HEIGHT * scale];
  return { x: MIDDLE.x - width / 2, y: MIDDLE.y - height / 2, width, height, scale };
}

/** The ring road, the tiled floor and the rails. */
export function depotFloorSvg(board: Board, theme: Theme): string {
  const { scale, ...floor } = placeDepot(board);
  const { light, base, shade } = tonesOf(theme.depot);
  const road = grow(floor, 8 + ROAD_WIDTH);
  const tiles = cellsOf({ x: 0, y: 0, cols: board.cols, rows: board.rows }).map(([x, y]) => {
    const tile = {
      x: x * CELL_WIDTH + 1,
      y: y * CELL_HEIGHT + 1,
      width: CELL_WIDTH - 2,
      height: CELL_HEIGHT - 3,
    };
    return rect(tile, 6, (x + y) % 2 ? base : mixColors(base, light, 0.3));
  });
  const tracks = board.rides.flatMap((ride) => (ride.rail ? tracksSvg(ride, board, base) : []));
  const dashes = { stroke: '#FFFFFF88', 'stroke-width': 3, 'stroke-dasharray': '16 16' };
  return [
    rect(lower(grow(road, 7), 5), 56, '#2A1C5C33'),
    rect(grow(road, 7), 56, theme.kerb),
    rect(road, 49, theme.road),
    rect(grow(road, -ROAD_WIDTH / 2), 34, 'none', dashes),
    rect(lower(grow(floor, 8), 3), 18, '#2A1C5C44'),
    rect(grow(floor, 8), 18, theme.kerb),
    rect(grow(floor, 2), 12, mixColors(base, shade, 0.36)),
    group(`translate(${floor.x} ${floor.y}) scale(${scale})`, ...tiles, ...tracks),
  ].join('');
}

/** A track is drawn along x, so for an upright one the axes are swapped. A wide wagon runs on two. */
function tracksSvg(ride: Ride, board: Board, floor: string): string[] {
  const { x, y, cols, rows } = footprint(ride);
  const across = isHorizontal(ride.dir);
  const length = across ? board.cols * CELL_WIDTH : board.rows * CELL_HEIGHT;
  const rails = `M3-10H${length - 3}M3 10H${length - 3}`;
  const sleepers = { 'stroke-dasharray': '5.5 7', 'stroke-linecap': 'butt' };
  return times(across ? rows : cols, (lane) =>
    group(
      across
        ? `translate(0 ${(y + lane + 0.5) * CELL_HEIGHT})`
        : `matrix(0 1 1 0 ${(x + lane + 0.5) * CELL_WIDTH} 0)`,
      line(`M4 0H${length - 4}`, mixColors('#B07C50', floor, 0.35), 30, sleepers),
      line(rails, '#6C7399', 4),
      line(rails, '#DDE3F5', 2),
    ),
  );
}

/** The board as a player first sees it, so mystery rides keep their secret. */
export function drawDepot(pen: Pen, start: ParkState): void {
  const { x, y, scale } = placeDepot(start.board);
  pen.within({ x, y, scale }, () => {
    for (const obstacle of start.board.obstacles ?? [])
      pen.stamp([obstacle.kind], middleOf(obstacleArea(obstacle)));
    for (const ride of start.depot.toSorted((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0])) {
      const livery = ride.hidden ? 'mystery' : ride.color;
      const look = { ...ride, livery, rail: ride.rail === true, lock: lockCount(ride, start) } as const;
      pen.within(middleOf(footprint(ride)), () => drawDepotRide(pen, look));
    }
  });
}

function middleOf({ x, y, cols, rows }: Area): Point {
  return { x: (x + cols / 2) * CELL_WIDTH, y: (y + rows / 2) * CELL_HEIGHT };
}
