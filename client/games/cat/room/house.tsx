import { times } from '../../../../art/math.ts';
import { cellsOf, isFloor, type Room, type Side } from '../../../../engine/cat/room.ts';
import type { Cell } from '../../../../engine/core/cell.ts';
import type { Decor } from './decor.ts';
import { CELL_HEIGHT, CELL_WIDTH, middleOf, WALL_HEIGHT } from './geometry.ts';

const NAVY = '#2B2457';
const CREAM = '#FFF8EA';
const DAYLIGHT = '#FFF2A8';
/** A wall with floor behind it is low, so that it hides none of that. */
const LOW_WALL = 30;
const TURNS: Readonly<Record<Side, number>> = { right: 0, bottom: 90, left: 180, top: 270 };

interface Props {
  readonly room: Room;
  readonly decor: Decor;
}

/** A doll's house with its roof off: floor, walls and door, for a room of any shape. */
export function House({ room, decor }: Props) {
  const floor = cellsOf(room).filter((cell) => isFloor(room, cell));
  const hasFloorBehind = ([x, y]: Cell) => floor.some((cell) => cell[0] === x && cell[1] < y);
  const walls = floor
    .filter(([x, y]) => !isFloor(room, [x, y - 1]))
    .map((cell) => ({ cell, height: hasFloorBehind(cell) ? LOW_WALL : WALL_HEIGHT }));
  const block = ([x, y]: Cell, above = 0) =>
    `M${x * CELL_WIDTH} ${y * CELL_HEIGHT - above}h${CELL_WIDTH}v${CELL_HEIGHT + above}h${-CELL_WIDTH}Z`;
  const enclosed = cellsOf(room).filter(
    (cell) => hasFloorBehind(cell) && floor.some(([x, y]) => x === cell[0] && y > cell[1]),
  );
  const outline = [
    ...[...floor, ...enclosed].map((cell) => block(cell)),
    ...walls.map(({ cell, height }) => block(cell, height)),
  ].join('');
  const tiles = (shade: number) =>
    floor.flatMap(([x, y]) => ((x + y) % 2 === shade ? block([x, y]) : [])).join('');
  const isDoor = ([x, y]: Cell) => room.exit_side === 'top' && x === room.exit[0] && y === room.exit[1];

  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      <path d={outline} transform="translate(0 10)" stroke={NAVY} stroke-width="27" opacity=".2" />
      <path d={outline} transform="translate(0 4)" stroke={NAVY} stroke-width="24" />
      <path d={outline} stroke={NAVY} stroke-width="24" />
      <path
        d={outline}
        transform="translate(0 4)"
        stroke={`color-mix(in srgb, ${decor.trim} 68%, ${NAVY})`}
        stroke-width="20"
      />
      <path d={outline} stroke={decor.trim} fill={decor.trim} stroke-width="20" />
      <path d={outline} stroke="#FFF" fill="none" stroke-width="8" opacity=".3" />
      <path
        d={enclosed.flatMap((cell) => (isFloor(room, cell) ? [] : block(cell))).join('')}
        fill={`color-mix(in srgb, ${decor.trim} 70%, #FFF)`}
      />
      <path
        d={tiles(0) + tiles(1) + walls.map(({ cell, height }) => block(cell, height)).join('')}
        stroke={NAVY}
        stroke-width="3"
      />
      <path d={tiles(0)} fill={decor.tiles[0]} />
      <path d={tiles(1)} fill={decor.tiles[1]} />
      <path
        d={floor
          .map(
            ([x, y]) =>
              `M${x * CELL_WIDTH + 6} ${y * CELL_HEIGHT + 15}h${14 + ((x * 7 + y * 3) % 4) * 5}m-8 15h16`,
          )
          .join('')}
        stroke="#A5622C"
        opacity=".08"
        stroke-width="1.5"
      />
      <Rug room={room} decor={decor} />
      {walls.map(({ cell, height }) => (
        <g key={cell.join()} transform={`translate(${cell[0] * CELL_WIDTH} ${cell[1] * CELL_HEIGHT})`}>
          <Wall decor={decor} height={height} />
          {[-1, 1].map(
            (side) =>
              isFloor(room, [cell[0] + side, cell[1] - 1]) && (
                <path
                  key={side}
                  d={`M${side < 0 ? 0 : CELL_WIDTH} 0V${-Math.max(height, CELL_HEIGHT)}`}
                  stroke={NAVY}
                  stroke-width="1.6"
                />
              ),
          )}
          {isDoor(cell) ? (
            <Doorway height={height} sky={decor.sky} />
          ) : (
            height === WALL_HEIGHT && <WallDecoration decor={decor} place={cell[0]} />
          )}
        </g>
      ))}
    </g>
  );
}

function Wall({ decor, height }: { readonly decor: Decor; readonly height: number }) {
  return (
    <>
      <rect y={-height} width={CELL_WIDTH + 0.3} height={height} fill={decor.wall} />
      {times(3, (index) => (
        <rect key={index} x={4 + index * 16} y={-height} width="8" height={height} fill={decor.stripe} />
      ))}
      <rect y={-height} width={CELL_WIDTH} height="5" fill={NAVY} opacity=".16" />
      <rect y="-8" width={CELL_WIDTH + 0.3} height="8" fill={CREAM} />
      <path d={`M0-8h${CELL_WIDTH}M0 0h${CELL_WIDTH}`} stroke={NAVY} opacity=".4" stroke-linecap="butt" />
      <rect width={CELL_WIDTH} height="6" fill={NAVY} opacity=".1" />
    </>
  );
}

/** A window, a picture or a clock, by its place along the wall. */
function WallDecoration({ decor, place }: { readonly decor: Decor; readonly place: number }) {
  const things = [
    <>
      <rect x="11" y="-45" width="26" height="23" rx="3" fill="#FFC93A" />
      <rect x="14.5" y="-41.5" width="19" height="16" fill={CREAM} stroke="none" />
      <path d="M17-37l4 3.5q5-6 10.5 0-5.5 6-10.5 0l-4 3.5Z" fill="#4FA3FF" stroke-width="1" />
    </>,
    <>
      <path d="M6 0h36l12 62H18Z" fill="#FFF" opacity=".2" stroke="none" />
      <rect x="7" y="-49" width="34" height="33" rx="3" fill={decor.sky} />
      <circle cx="30" cy="-39" r="4.5" fill={DAYLIGHT} stroke="none" />
      <path d="M8-17v-5q8-7 16-1t16-2v8Z" fill={decor.lawn} stroke="none" />
      <path d="M24-48v31M8-32h32" stroke={CREAM} stroke-width="2" />
      <path d="M3-51h14q-1 14-9 21 2 6 1 12H3ZM45-51H31q1 14 9 21-2 6-1 12h6Z" fill={decor.trim} />
      <rect x="4" y="-18" width="40" height="4.5" rx="2" fill={CREAM} />
    </>,
    <>
      <circle cx="24" cy="-35" r="11.5" fill={decor.trim} />
      <circle cx="24" cy="-35" r="8" fill={CREAM} stroke="none" />
      <path d="M24-40.5v5.5l4 2" fill="none" />
    </>,
    <>
      <path d="M10-27v-14h5v14ZM15-27v-17h6v17Z" fill="#7F97FF" />
      <path d="M33-35q-7-4-4-10 5 2 4 10 0-8 6-8 1 6-6 8Z" fill="#45B85C" />
      <path d="M28-35h10l-1.5 8h-7Z" fill="#EE8560" />
      <rect x="5" y="-27" width="38" height="4" rx="2" fill="#E5A85F" />
    </>,
  ];
  return (
    <g stroke={NAVY} stroke-width="1.4">
      {things[[0, 1, 2, 3, 1, 0][place % 6] ?? 0]}
    </g>
  );
}

function Doorway({ height, sky }: { readonly height: number; readonly sky: string }) {
  return (
    <g transform={`scale(1 ${height / WALL_HEIGHT})`} stroke={NAVY} stroke-width="1.6">
      <path d="M3 0v-33a21 21 0 0 1 42 0V0Z" fill={CREAM} />
      <path d="M8 0v-33a16 16 0 0 1 32 0V0Z" fill={sky} />
      <path d="M9 0v-17q14-9 30-2V0Z" fill="#7FE25B" stroke="none" />
      <path d="M14 0q10-9 9-21h4q6 11 8 21Z" fill={DAYLIGHT} stroke="none" />
      <path d="M8 0v-33q1-10 9-11V-4Z" fill="#2FB344" />
    </g>
  );
}

/** In the middle of a room that has space for one. It is pale and follows the cells, so that it hides no rule. */
function Rug({ room, decor }: Props) {
  const { cols, rows } = room;
  const isUnder = ([x, y]: Cell) => x > 0 && x < cols - 1 && y > 1 && y < rows - 2;
  if (cols < 4 || rows < 6 || room.disabled.some(isUnder)) return null;
  const [width, height] = [CELL_WIDTH * (cols - 2), CELL_HEIGHT * (rows - 4)];
  const darker = cellsOf(room).filter((cell) => isUnder(cell) && (cell[0] + cell[1]) % 2 === 1);
  return (
    <g transform={`translate(${CELL_WIDTH} ${CELL_HEIGHT * 2})`} stroke-linecap="butt">
      <path
        d={`M0 2v${height - 4}M${width} 2v${height - 4}`}
        stroke="#FFF"
        stroke-width="16"
        stroke-dasharray="2.5 3"
      />
      <rect width={width} height={height} rx="3" fill="#FFFDF6" />
      {darker.map(([x, y]) => (
        <rect
          key={`${x} ${y}`}
          x={(x - 1) * CELL_WIDTH}
          y={(y - 2) * CELL_HEIGHT}
          width={CELL_WIDTH}
          height={CELL_HEIGHT}
          fill={decor.tiles[1]}
          opacity=".4"
        />
      ))}
      <rect width={width} height={height} rx="3" fill="none" stroke={decor.wall} stroke-width="6" />
      <rect
        width={width}
        height={height}
        rx="3"
        fill="none"
        stroke="#FFF"
        stroke-width="1.4"
        stroke-dasharray="4 4"
      />
    </g>
  );
}

/** The mat, and for a door that is not in a back wall, its gap. */
export function Exit({ room: { exit, exit_side: side } }: Pick<Props, 'room'>) {
  const reach = (side === 'left' || side === 'right' ? CELL_WIDTH : CELL_HEIGHT) / 2;
  return (
    <g
      transform={`translate(${middleOf(exit).join(' ')}) rotate(${TURNS[side]})`}
      stroke={NAVY}
      stroke-width="1.6"
    >
      {side !== 'top' && (
        <g transform={`translate(${reach} 0)`}>
          <path d="M-1-19H20q7 0 7 7v24q0 7-7 7H-1Z" fill={DAYLIGHT} stroke="none" />

          {[-26, 18].map((y) => (
            <rect key={y} x="-3" y={y} width="18" height="8" rx="3" fill={CREAM} />
          ))}
        </g>
      )}
      <rect x="-16" y="-16" width="32" height="32" rx="9" fill="#2FB344" />
      <rect x="-13" y="-13" width="26" height="26" rx="6" fill="#5ED154" stroke="none" />
      <path d="M-10-4.5H0V-11l12 11L0 11V4.5h-10Z" fill="#FFF" />
    </g>
  );
}
