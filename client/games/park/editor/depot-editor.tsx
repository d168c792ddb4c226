import type { Cell } from '../../../../engine/core/cell.ts';
import { pathOf } from '../../../../engine/park/geometry.ts';
import type { SketchFinding } from '../../../../engine/park/workshop/inspect.ts';
import {
  areaOf,
  hasRoom,
  isRide,
  keyAt,
  type PieceKey,
  pieceOf,
  replacePiece,
  withoutPiece,
} from '../../../../engine/park/workshop/piece.ts';
import { CellGrid } from '../../../editor/cell-grid.tsx';
import { Pin } from '../../../editor/findings-list.tsx';
import { board as play } from '../../../texts/first.ts';
import { parkEditor as t } from '../../../texts/park-editor.ts';
import { Icon } from '../../../ui/controls/icon.tsx';
import { GLYPHS } from '../../../ui/controls/tool-glyphs.ts';
import { DepotPicture, onCells, PiecePicture } from './depot-picture.tsx';
import { draft } from './draft.ts';
import { pressCell } from './drags.ts';
import type { EditorState } from './editor-state.ts';
import { describeCell, describePiece } from './naming.ts';
import { wordFinding } from './notes.ts';
import { isFault } from './use-analysis.ts';
import './depot-editor.css';

interface DepotEditorProps {
  readonly editor: EditorState;
  readonly findings: readonly SketchFinding[];
  /** Called when the depot is used, so that the screen can open the panel with its tools. */
  readonly onUse: () => void;
}

export function DepotEditor({ editor, findings, onUse }: DepotEditorProps) {
  const { board, zone } = draft.value;
  const ghost = editor.ghost.value;
  const activeKey = ghost ? ghost.key : editor.selection.value;
  const active = ghost?.piece ?? editor.selected;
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
    const key = editor.selected ? editor.selection.value : keyAt(board, cell);
    const at = pieceOf(editor.board, key)?.at;
    return key !== undefined && at !== undefined && editor.move(key, [at[0] + dx, at[1] + dy]);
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
        gridRef={editor.grid}
        cols={board.cols}
        rows={board.rows}
        label={play().narration.depot}
        labelOf={labelOf}
        onTap={(cell, byKeys) => {
          onUse();
          editor.tap(cell, byKeys);
        }}
        onPress={(cell, press) => pressCell(editor, cell, press)}
        onCursor={(cell) => {
          editor.selection.value = keyAt(editor.board, cell);
        }}
        onShove={shove}
      />
    </DepotPicture>
  );
}
