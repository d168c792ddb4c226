import { useRef } from 'preact/hooks';
import { hasPiece, movePiece, stamp } from '../../../../engine/cat/edit.ts';
import { solutionOf } from '../../../../engine/cat/placing.ts';
import type { Room } from '../../../../engine/cat/room.ts';
import { checkPieces } from '../../../../engine/cat/room-checks.ts';
import { callCat } from '../../../../engine/cat/walk.ts';
import type { Cell } from '../../../../engine/core/cell.ts';
import { CellGrid } from '../../../editor/cell-grid.tsx';
import { playSound } from '../../../platform/audio/sound.ts';
import { cat as t } from '../../../texts/cat.ts';
import { Ring, trailOf } from '../room/marks.tsx';
import { RoomView } from '../room/room-view.tsx';
import { useCarry } from '../room/use-carry.tsx';
import { SOUNDS } from '../sounds.ts';
import { cellLabeller } from '../wording.ts';
import { draft } from './draft.ts';
import { stampOf, type ToolName } from './palette.tsx';

/** A tool from the palette, or the piece on a cell. */
type Carried = ToolName | Cell;

function dropped(room: Room, thing: Carried, cell: Cell | undefined): Room {
  if (typeof thing !== 'string') return movePiece(room, thing, cell);
  return cell ? stamp(room, stampOf(thing), cell) : room;
}

/** Returns whether anything changed. */
function drop(thing: Carried, cell: Cell | undefined): boolean {
  const before = draft.value;
  draft.edit((room) => dropped(room, thing, cell));
  playSound(draft.value === before ? SOUNDS.refused : SOUNDS.putDown);
  return draft.value !== before;
}

/** The draft to tap and drag on. Pawprints show where the cat goes: unaided, or with the solution of `solved`. */
export function useStage(tool: ToolName, solved: Room | undefined) {
  const grid = useRef<HTMLTableElement>(null);
  const { carried, pickUp } = useCarry<Carried>(grid, draft.value, drop);
  const room = carried ? dropped(draft.value, carried.thing, carried.cell) : draft.value;
  const placements = solved && !carried ? solutionOf(solved) : [];
  const faults = checkPieces(room);
  const marks = [
    ...faults.map(({ field, cell }) => cell && <Ring key={field} cell={cell} tone="bad" />),
    carried?.cell && <Ring key="landing" cell={carried.cell} tone={room === draft.value ? 'bad' : 'good'} />,
  ];
  const stage = (
    <RoomView
      room={room}
      placements={placements}
      trail={trailOf(room, callCat(room, placements))}
      marks={marks}
    >
      <CellGrid
        gridRef={grid}
        cols={room.cols}
        rows={room.rows}
        label={t().board}
        labelOf={cellLabeller(room, placements)}
        onTap={(cell) => drop(tool, cell)}
        onPress={(cell, event) => hasPiece(room, cell) && pickUp(cell, event)}
        onCursor={() => {}}
        onShove={([x, y], [dx, dy]) => drop([x, y], [x + dx, y + dy])}
      />
    </RoomView>
  );
  return { stage, pickUp };
}
