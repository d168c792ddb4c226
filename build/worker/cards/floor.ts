import { mixColors, tonesOf } from '../../../art/color.ts';
import { cycle } from '../../../art/math.ts';
import { CELL_HEIGHT, CELL_WIDTH } from '../../../art/projection.ts';
import type { Theme } from '../../../art/themes.ts';
import { tileColors } from '../../../art/themes.ts';
import { cellsOf } from '../../../engine/park/geometry.ts';
import { CELL, DEPOT_SCALE, type DepotSize, depotCorner, type Track } from '../../../worker/cards/depot.ts';
import { group, grow, line, lower, rect } from '../../drawing/svg.ts';

const ROAD_WIDTH = 34;

/** The ring road and the tiled floor. */
export function floorSvg(board: DepotSize, theme: Theme): string {
  const floor = { ...depotCorner(board), width: board.cols * CELL.width, height: board.rows * CELL.height };
  const colors = tileColors(theme);
  const road = grow(floor, 8 + ROAD_WIDTH);
  const tiles = cellsOf({ x: 0, y: 0, cols: board.cols, rows: board.rows }).map(([x, y]) => {
    const tile = {
      x: x * CELL_WIDTH + 1,
      y: y * CELL_HEIGHT + 1,
      width: CELL_WIDTH - 2,
      height: CELL_HEIGHT - 3,
    };
    return rect(tile, 6, cycle(colors.tiles, x + y));
  });
  const dashes = { stroke: '#FFFFFF88', 'stroke-width': 3, 'stroke-dasharray': '16 16' };
  return [
    rect(lower(grow(road, 7), 5), 56, '#2A1C5C33'),
    rect(grow(road, 7), 56, theme.kerb),
    rect(road, 49, theme.road),
    rect(grow(road, -ROAD_WIDTH / 2), 34, 'none', dashes),
    rect(lower(grow(floor, 9), 11), 19, '#2A1C5C44'),
    rect(lower(grow(floor, 8), 7), 18, tonesOf(theme.kerb).shade),
    rect(grow(floor, 8), 18, theme.kerb),
    rect(grow(floor, 2), 12, colors.joint),
    group(`translate(${floor.x} ${floor.y}) scale(${DEPOT_SCALE})`, ...tiles),
  ].join('');
}

/** A track is drawn along x, so for an upright one the axes are swapped. */
export function trackSvg({ across, cells }: Track, theme: Theme): string {
  const length = cells * (across ? CELL_WIDTH : CELL_HEIGHT);
  const rails = `M3-10H${length - 3}M3 10H${length - 3}`;
  const sleepers = { 'stroke-dasharray': '5.5 7', 'stroke-linecap': 'butt' };
  const turn = across ? `translate(0 ${CELL_HEIGHT / 2})` : `matrix(0 1 1 0 ${CELL_WIDTH / 2} 0)`;
  return group(
    `scale(${DEPOT_SCALE}) ${turn}`,
    line(`M4 0H${length - 4}`, mixColors('#B07C50', theme.depot, 0.35), 30, sleepers),
    line(rails, '#6C7399', 4),
    line(rails, '#DDE3F5', 2),
  );
}
