import type { ComponentChildren } from 'preact';
import { LIVERY_TONES } from '../../../../art/palette.ts';
import { THEMES, tileColors } from '../../../../art/themes.ts';
import { type Area, cellsOf, footprint, isHorizontal } from '../../../../engine/park/geometry.ts';
import type { Board, Ride } from '../../../../engine/park/level.ts';
import {
  areaOf,
  isRide,
  type Piece,
  type PieceKey,
  piecesOf,
} from '../../../../engine/park/workshop/piece.ts';
import type { Zone } from '../../../../engine/park/zones.ts';
import { Illustration } from '../../../gfx/illustration.tsx';
import { Shape } from '../board/marks/shape.tsx';
import './depot-picture.css';

interface DepotPictureProps {
  readonly board: Board;
  readonly zone: Zone;
  /** For a list: a thin road, and no scenery. */
  readonly isSmall?: boolean;
  readonly classOf?: (key: PieceKey) => string;
  /** Lies on the floor, under the pieces. */
  readonly under?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** Places an element of class `yard-area` on cells. */
export function onCells({ x, y, cols, rows }: Area) {
  return { '--x': x, '--y': y, '--w': cols, '--h': rows };
}

/** A depot inside its ring road, as large as its container allows, with the game's own toys on it. */
export function DepotPicture({ board, zone, isSmall, classOf, under, children }: DepotPictureProps) {
  const { cols, rows } = board;
  const { road, kerb, depot, trees, plants, landmarks } = THEMES[zone];
  const grout = tileColors(THEMES[zone]).joint;
  const style = { '--cols': cols, '--rows': rows, '--road': road, '--kerb': kerb };
  const scenery = [
    trees[0],
    trees.at(-1),
    plants[0],
    landmarks[0],
    plants.at(-1),
    trees[1],
    plants[0],
    plants[1],
    plants[0],
  ];
  return (
    <div class={`yard-fit ${isSmall ? 'yard-small' : ''}`} style={{ '--ground': THEMES[zone].ground }}>
      <div class="yard" style={{ ...style, '--floor': depot, '--grout': grout }}>
        {scenery.map(
          (art, index) =>
            art &&
            !isSmall && (
              <Illustration
                key={`${zone} ${index}`}
                class={`yard-prop yard-prop-${index}`}
                subject={{ type: 'prop', art, bounds: [-42, -84, 84, 104] }}
              />
            ),
        )}
        <div class="yard-road" />
        <div class="yard-floor">
          {cellsOf({ x: 0, y: 0, cols, rows }).map(([x, y]) => (
            <i key={`${x},${y}`} class={(x + y) % 2 ? undefined : 'yard-light'} />
          ))}
          {board.rides.map((ride) => ride.rail && <Track key={ride.id} ride={ride} board={board} />)}
          {under}
          <div class="yard-pieces">
            {piecesOf(board).map(([key, piece]) => (
              <PiecePicture key={key} piece={piece} class={classOf?.(key)} />
            ))}
          </div>
          {children}
        </div>
      </div>
    </div>
  );
}

function Track({ ride, board }: { readonly ride: Ride; readonly board: Board }) {
  const isAcross = isHorizontal(ride.dir);
  const lane = {
    ...footprint(ride),
    ...(isAcross ? { x: 0, cols: board.cols } : { y: 0, rows: board.rows }),
  };
  return <div class={`yard-area yard-track ${isAcross ? 'yard-across' : ''}`} style={onCells(lane)} />;
}

export function PiecePicture({
  piece,
  class: extra = '',
}: {
  readonly piece: Piece;
  readonly class?: string;
}) {
  const place = onCells(areaOf(piece));
  if (!isRide(piece)) {
    return (
      <div class={`yard-area yard-piece yard-obstacle ${extra}`} style={place}>
        <Illustration subject={{ type: 'prop', art: [piece.kind], bounds: [-26, -36, 52, 58] }} />
      </div>
    );
  }
  const { kind, dir, color, mystery, rail = false, maintenance: lock = 0 } = piece;
  const livery = mystery ? 'mystery' : color;
  return (
    <div class={`yard-area yard-piece ${extra}`} style={{ ...place, '--paint': LIVERY_TONES[livery].base }}>
      {/* A canvas of another shape would show its old picture, squashed, until the new one is baked. */}
      <Illustration key={`${kind} ${dir}`} subject={{ type: 'depot-ride', kind, dir, livery, rail, lock }} />
      {mystery && <Shape color={color} class="yard-secret" />}
    </div>
  );
}
