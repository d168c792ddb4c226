import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { covers, type Placements, placementAt } from '../../../../engine/cat/placing.ts';
import { obstacleAt, type Room } from '../../../../engine/cat/room.ts';
import type { Failure } from '../../../../engine/cat/walk.ts';
import type { Cell } from '../../../../engine/core/cell.ts';
import { CatFigure, type Coat } from '../cabinet/figure.tsx';
import { decorOf } from './decor.ts';
import { CELL_HEIGHT, CELL_WIDTH, MARGIN, sizeOf, WALL_HEIGHT } from './geometry.ts';
import { Exit, House } from './house.tsx';
import { DangerZones, Pawprints, Ring } from './marks.tsx';
import { Roof } from './roof.tsx';
import { modelOfItem, modelOfObstacle, Toy, ToyIcon } from './toy.tsx';
import { startingPose, type WalkPlayback } from './walk-playback.ts';
import './room.css';

interface Props {
  readonly room: Room;
  readonly placements: Placements;
  /** Without one, the cat sits at its start. */
  readonly playback?: WalkPlayback;
  readonly trail?: readonly Cell[] | undefined;
  /** The roof is not counted in the picture's size, and rises into whatever is above. */
  readonly hasRoof?: boolean;
  /** SVG on the floor, such as a `Ring`. */
  readonly marks?: ComponentChildren;
  /** Laid exactly over the cells. */
  readonly children?: ComponentChildren;
}

/** A room's picture, as large as fits the size container around it. */
export function RoomView({ room, placements, playback, trail, hasRoof, marks, children }: Props) {
  const decor = decorOf(room);
  const { width, height } = sizeOf(room);
  const house = useMemo(() => <House room={room} decor={decor} />, [room]);
  const failure = playback?.failure.value;
  const measures = {
    '--width': width,
    '--height': height,
    '--cell-width': CELL_WIDTH,
    '--cell-height': CELL_HEIGHT,
    '--wall': WALL_HEIGHT,
    '--margin': MARGIN,
  };
  return (
    <div class="cat-room" style={measures}>
      <svg viewBox={`${-MARGIN} ${-MARGIN - WALL_HEIGHT} ${width} ${height}`} aria-hidden="true">
        {hasRoof && <Roof room={room} decor={decor} />}
        {house}
        <DangerZones room={room} placements={placements} />
        <Exit room={room} />
        <Pawprints trail={trail ?? playback?.trail.value ?? []} />
        {failure && <Ring cell={cellAtFault(failure)} tone="bad" />}
        {marks}
      </svg>
      <div class="cat-cells">
        <div class="cat-things" aria-hidden="true">
          {room.obstacles.map((obstacle) => {
            const cover = placementAt(placements, obstacle.cell);
            const isCovered = cover !== undefined && covers(cover.item, obstacle);
            return (
              <Spot
                key={obstacle.cell.join()}
                cell={obstacle.cell}
                layer={0}
                state={isCovered ? 'covered' : 'open'}
              >
                <Toy name={modelOfObstacle(obstacle)} />
              </Spot>
            );
          })}
          {placements.map(({ item, cell }) => {
            const under = obstacleAt(room, cell);
            const state = playback?.usedLures.value.includes(item.id)
              ? 'usedLures'
              : under?.kind === 'noise'
                ? 'perched'
                : 'placed';
            return (
              <Spot key={`${item.id} ${cell}`} cell={cell} layer={1} state={state}>
                <Toy name={item.kind === 'box' && under ? 'lid' : modelOfItem(item)} />
              </Spot>
            );
          })}
          <Cat room={room} playback={playback} coat={decor.coat} />
          {failure?.type === 'trapped' && (
            <Spot cell={failure.trap.cell} layer={9} state="sprung">
              <Toy name="cage" />
            </Spot>
          )}
        </div>
        {children}
      </div>
    </div>
  );
}

function cellAtFault(failure: Failure): Cell {
  if (failure.type === 'blocked') return failure.goalCell;
  return failure.type === 'trapped' ? failure.trap.cell : failure.noise.cell;
}

interface SpotProps {
  readonly cell: Cell;
  /** Its place among what shares its row, from 0 at the back. */
  readonly layer: number;
  readonly state: string;
  readonly children: ComponentChildren;
}

/** The middle of a cell, for something to stand on. */
function Spot({ cell: [x, y], layer, state, children }: SpotProps) {
  return (
    <div
      class="cat-spot"
      data-state={state}
      style={{ '--x': x, '--y': y, zIndex: (Math.ceil(y) + 1) * 10 + layer }}
    >
      {children}
    </div>
  );
}

/** A component of its own, so that a frame of a walk renders nothing else. */
function Cat({
  room,
  playback,
  coat,
}: {
  readonly room: Room;
  readonly playback: WalkPlayback | undefined;
  readonly coat: Coat;
}) {
  const { at, faces, mood, wants, isOut } = playback?.pose.value ?? startingPose(room);
  const figure = useMemo(() => <CatFigure coat={coat} mood={mood} />, [coat, mood]);
  return (
    <Spot cell={at} layer={5} state={isOut ? 'out' : 'cat'}>
      <svg class="cat-sprite" viewBox="-32 -60 64 66" style={{ scale: `${faces} 1` }} aria-hidden="true">
        {figure}
      </svg>
      {wants && (
        <span key={wants} class="cat-thought">
          {wants === 'exit' ? <DoorIcon /> : <ToyIcon name={wants} />}
        </span>
      )}
    </Spot>
  );
}

export function DoorIcon() {
  return (
    <svg class="cat-door-icon" viewBox="0 0 24 24" stroke="#2B2457" stroke-width="1.3" aria-hidden="true">
      <path d="M5 21V10a7 7 0 0 1 14 0v11Z" fill="#3FC24A" stroke-linejoin="round" />
      <circle cx="15" cy="14" r="1.6" fill="#FFD23A" />
    </svg>
  );
}
