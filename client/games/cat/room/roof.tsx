import { times } from '../../../../art/math.ts';
import { isFloor, type Room } from '../../../../engine/cat/room.ts';
import type { Decor } from './decor.ts';
import { CELL_WIDTH, WALL_HEIGHT } from './geometry.ts';

const TILE = 24;
const COURSES = 3;
const RISE = 15;

/** A tiled roof over each stretch of the room's first row. The walls are drawn over its lower edge. */
export function Roof({ room, decor }: { readonly room: Room; readonly decor: Decor }) {
  const row = times(room.cols, (x) => (isFloor(room, [x, 0]) ? '#' : ' ')).join('');
  const paint = (shade: number) =>
    `color-mix(in srgb, ${decor.trim}, ${shade % 2 === 0 ? '#2B2457 14%' : '#FFF 22%'})`;
  return [...row.matchAll(/#+/g)].map(({ 0: stretch, index: start }, number) => {
    const width = stretch.length * CELL_WIDTH;
    return (
      <g
        key={start}
        class="cat-roof"
        transform={`translate(${start * CELL_WIDTH} ${-WALL_HEIGHT - 10})`}
        stroke="#2B2457"
        stroke-width="2"
        stroke-linejoin="round"
      >
        {number === 0 && stretch.length > 1 && (
          <path d={`M${width - 58}-30v-26h-3v-8h26v8h-3v26Zm0-26h20`} fill="#FFF0D2" />
        )}
        <path d={`M-12 6V-6H${width + 12}V6Z`} fill={paint(0)} />
        {times(COURSES, (course) => {
          const inset = (course - 1) * (TILE / 2);
          const tiles = (width - 2 * inset) / TILE;
          const scallops = `a${TILE / 2} 8 0 0 0 ${TILE} 0`.repeat(tiles);
          return (
            <path
              key={course}
              d={`M${inset} ${-6 - course * (RISE - 2)}${scallops}l-9 ${-RISE}H${inset + 9}Z`}
              fill={paint(course + 1)}
            />
          );
        })}
      </g>
    );
  });
}
