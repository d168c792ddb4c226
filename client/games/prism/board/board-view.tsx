import { trace, turnsAfter } from '../../../../engine/prism/rules.ts';
import { Beams, Glow, raysOf } from './beams.tsx';
import { Floor, LIP, RIM } from './floor.tsx';
import { CELL } from './paints.tsx';
import { Base, Top } from './pieces.tsx';
import './board.css';
import type { ComponentChildren } from 'preact';
import type { Cell } from '../../../../engine/core/cell.ts';
import type { Board, Piece } from '../../../../engine/prism/level.ts';
import { Illustration } from '../../../gfx/illustration.tsx';

interface BoardViewProps {
  readonly board: Board;
  readonly taps?: readonly number[];
  /** Crystals list the primaries of their colours. */
  readonly showsParts?: boolean;
  /** Laid over the cells, each placed with `placeAt`. */
  readonly children?: ComponentChildren;
}

/** A board after some taps. It is as large as `--cell` says, or else as fits the size container around it. */
export function BoardView({ board, taps, showsParts = false, children }: BoardViewProps) {
  const { cols, rows, pieces } = board;
  const turns = turnsAfter(board, taps);
  const picture = trace(board, turns);
  const rays = raysOf(board, picture.beams);
  const [width, height] = [cols * CELL + 2 * RIM, rows * CELL + 2 * RIM + LIP];

  // Each layer is an SVG of its own, so that the flowing light repaints without the blur or the pieces.
  const layer = (name: string, content: ComponentChildren) => (
    <svg
      class={`prism-${name}`}
      viewBox={`${-CELL / 2 - RIM} ${-CELL / 2 - RIM} ${width} ${height}`}
      aria-hidden="true"
    >
      {content}
    </svg>
  );
  const eachPiece = (draw: (piece: Piece, turn: number, index: number) => ComponentChildren) =>
    pieces.map((piece, index) => (
      <g key={index} transform={`translate(${piece.at[0] * CELL} ${piece.at[1] * CELL})`}>
        {draw(piece, turns[index] ?? 0, index)}
      </g>
    ));

  const style = { '--across': width / CELL, '--down': height / CELL, '--rim': RIM / CELL };
  return (
    <div class="prism-board" style={style} data-solved={picture.isSolved}>
      {layer('floor', [
        <Floor key="floor" board={board} />,
        <Glow key="glow" board={board} picture={picture} rays={rays} />,
        eachPiece((piece, turn) => <Base piece={piece} turn={turn} />),
      ])}
      {layer('light', <Beams rays={rays} />)}
      {layer(
        'pieces',
        eachPiece((piece, turn, index) => (
          <Top piece={piece} turn={turn} received={picture.received[index] ?? 0} showsParts={showsParts} />
        )),
      )}
      {children}
    </div>
  );
}

/** The style that puts an element of class `prism-cell` on a cell. */
export function placeAt([x, y]: Cell) {
  return { '--x': x, '--y': y };
}

/** The park's gloved hand, tapping a cell. */
export function Hand({ at }: { readonly at: Cell }) {
  return (
    <div class="prism-cell prism-hand" style={placeAt(at)}>
      <Illustration subject={{ type: 'prop', art: ['hand'], bounds: [-16, -6, 56, 60] }} />
    </div>
  );
}
