// Where a map's road, levels and scenery go in one chapter. A phone's map is 100 units wide.
import { times } from '../../art/math.ts';
import type { Point } from '../../art/projection.ts';

export interface RoadLayout {
  readonly width: number;
  /** Above the first row, between two rows, and below the last. */
  readonly head: number;
  readonly pitch: number;
  readonly foot: number;
  /** The road comes in at the first, and crosses from one to the other once a row. */
  readonly sides: readonly [number, number];
  /** For each row, how far its levels are from the side where it begins. */
  readonly rowsOf: (levelCount: number) => number[][];
  /** Where scenery stands. What is beyond the map shows on a wider screen. */
  readonly scenery: readonly (readonly [x: number, y: number])[];
}

/** The landmark stands above the road, whose rows of three and of four take turns. */
export const TALL: RoadLayout = {
  width: 100,
  head: 90,
  pitch: 29,
  foot: 20,
  sides: [10, 90],
  rowsOf: (levelCount) =>
    times(2 * Math.floor(levelCount / 7) + Math.min(2, Math.ceil((levelCount % 7) / 3)), (row) =>
      row % 2 === 0 ? [17, 41, 65] : [8.5, 29.5, 50.5, 71.5],
    ),
  scenery: [
    [95, 84],
    [5, 108],
    [96, 139],
    [10, 163],
  ],
};

/** The landmark stands beside the road, which goes out from the middle and comes back to it. */
export const WIDE: RoadLayout = {
  width: 200,
  head: 35,
  pitch: 26,
  foot: 18,
  sides: [100, 191],
  rowsOf(levelCount) {
    const rows = 2 * Math.ceil(levelCount / 10);
    const perRow = Math.ceil(levelCount / rows);
    return times(rows, () => times(perRow, (place) => 4.5 + (82 * (place + 0.5)) / perRow));
  },
  scenery: [
    [7, 16],
    [88, 14],
    [5, 73],
    [86, 73],
    [98, 49],
    [196, 26],
    [195, 74],
    [-8, 42],
    [208, 50],
    [-22, 20],
    [-28, 66],
    [222, 22],
    [230, 68],
    [-44, 38],
    [244, 42],
    // Below the landmark of a long chapter.
    [22, 100],
    [64, 108],
    [40, 128],
    [80, 140],
    [14, 150],
    [54, 166],
  ],
};

export interface RoadPlan {
  readonly layout: RoadLayout;
  readonly isMirrored: boolean;
  readonly height: number;
  readonly path: string;
  readonly stops: readonly Point[];
  readonly scenery: readonly Point[];
}

/** Each chapter's road begins where the one before it ends. */
export function planRoads(layout: RoadLayout, levelCounts: readonly number[]): RoadPlan[] {
  let isMirrored = false;
  return levelCounts.map((levelCount) => {
    const rows = layout.rowsOf(levelCount);
    const plan = planRoad(layout, rows, isMirrored);
    // A road that ends in the middle may go on to either side, and the two take turns.
    if (rows.length % 2 === 1 || layout.sides[0] === layout.width / 2) isMirrored = !isMirrored;
    return plan;
  });
}

function planRoad(layout: RoadLayout, rows: readonly number[][], isMirrored: boolean): RoadPlan {
  const { width, head, pitch, foot, sides } = layout;
  const across = (x: number): number => (isMirrored ? width - x : x);
  const side = (row: number): number => across(sides[row % 2 === 0 ? 0 : 1]);
  const stops: Point[] = [];
  let path = `M${side(0)} -1`;
  for (const [row, places] of rows.entries()) {
    const [from, to, y] = [side(row), side(row + 1), head + row * pitch];
    const way = Math.sign(to - from);
    const bend = (way * pitch) / 2;
    path += `V${y - pitch / 2}Q${from} ${y} ${from + bend} ${y}H${to - bend}Q${to} ${y} ${to} ${y + pitch / 2}`;
    stops.push(...places.map((place) => ({ x: from + way * place, y })));
  }
  const height = head + (rows.length - 1) * pitch + foot;
  const scenery = layout.scenery.filter(([, y]) => y < height).map(([x, y]) => ({ x: across(x), y }));
  return { layout, isMirrored, height, path: `${path}V${height + 1}`, stops, scenery };
}
