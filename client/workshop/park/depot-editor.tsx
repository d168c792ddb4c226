import { pathOf } from '../../../engine/park/geometry.ts';
import type { Cell } from '../../../engine/park/level.ts';
import type { SketchFinding } from '../../../engine/park/workshop/inspect.ts';
import {
  areaOf,
  hasRoom,
  isRide,
  keyAt,
  type PieceKey,
  pieceOf,
  replacePiece,
  withoutPiece,
} from '../../../engine/park/workshop/piece.ts';
import { words } from '../../park/play/narration-strings.ts';
import { Icon } from '../../shell/ui/icon.tsx';
import { GLYPHS } from '../../shell/ui/tool-glyphs.ts';
import { CellGrid } from '../kit/cell-grid.tsx';
import { Pin } from '../kit/findings-list.tsx';
import type { Bench } from './bench.ts';
import { DepotPicture, onCells, PiecePicture } from './depot-picture.tsx';
import { draft } from './draft.ts';
import { pressCell } from './drags.ts';
import { describeCell, describePiece } from './naming.ts';
import { wordFinding } from './notes.ts';
import { t } from './strings.ts';
import { isFault } from './use-checkup.ts';
import './depot-editor.css';

interface DepotEditorProps {
  readonly bench: Bench;
  readonly findings: readonly SketchFinding[];
  /** The author has turned to the depot, so its tools should be at hand. */
  readonly onUse: () => void;
}

export function DepotEditor({ bench, findings, onUse }: DepotEditorProps) {
  const { board, zone } = draft.value;
  const ghost = bench.ghost.value;
  const activeKey = ghost ? ghost.key : bench.selection.value;
  const active = ghost?.piece ?? bench.selected;
  const shown = ghost?.key === undefined ? board : replacePiece(board, ghost.key, ghost.piece);
  const isClashing = active && !hasRoom(withoutPiece(board, activeKey ?? ''), active);
  const pinned = ghost
    ? []
    : findings.flatMap((finding) => (finding.cell ? { finding, cell: finding.cell } : []));

  const classOf = (key: PieceKey): string => {
    if (key !== activeKey) return '';
    return `yard-active ${ghost ? 'yard-lifted' : ''} ${ghost?.isLeaving ? 'yard-leaving' : ''}`;
  };
  const labelOf = (cell: Cell): string => {
    const piece = pieceOf(board, keyAt(board, cell));
    const here = pinned.filter((pin) => pin.cell.join() === cell.join());
    const parts = [describeCell(cell), piece ? describePiece(piece) : t().empty];
    return [...parts, ...here.map(({ finding }) => wordFinding(finding, board))].join(', ');
  };
  const shove = (cell: Cell, [dx, dy]: Cell): boolean => {
    const key = bench.selected ? bench.selection.value : keyAt(board, cell);
    const at = pieceOf(bench.board, key)?.at;
    return key !== undefined && at !== undefined && bench.move(key, [at[0] + dx, at[1] + dy]);
  };

  const path = active && isRide(active) && (
    <div class={`yard-area yard-path yard-path-${active.dir}`} style={onCells(pathOf(active, board))} />
  );
  return (
    <DepotPicture board={shown} zone={zone} classOf={classOf} under={path}>
      {ghost && ghost.key === undefined && (
        <PiecePicture piece={ghost.piece} class="yard-active yard-lifted" />
      )}
      {active && (
        <div class={`yard-area yard-ring ${isClashing ? 'yard-clash' : ''}`} style={onCells(areaOf(active))}>
          {ghost?.isLeaving && (
            <span class="toy inked tone-coral">
              <Icon name={GLYPHS.trash} />
            </span>
          )}
        </div>
      )}
      {pinned.map(({ finding, cell: [x, y] }) => (
        <div
          key={`${finding.code} ${finding.field}`}
          class={`yard-area yard-pin yard-pin-${finding.code}`}
          style={onCells({ x, y, cols: 1, rows: 1 })}
        >
          <Pin isAdvice={!isFault(finding)} />
        </div>
      ))}
      <CellGrid
        gridRef={bench.grid}
        cols={board.cols}
        rows={board.rows}
        label={words().depot}
        labelOf={labelOf}
        onTap={(cell, byKeys) => {
          onUse();
          bench.tap(cell, byKeys);
        }}
        onPress={(cell, press) => pressCell(bench, cell, press)}
        onCursor={(cell) => {
          bench.selection.value = keyAt(bench.board, cell);
        }}
        onShove={shove}
      />
    </DepotPicture>
  );
}
