import type { Board } from '../../../engine/park/level.ts';
import { withDealing, withQueue } from '../../../engine/park/workshop/edit.ts';
import { matchSeats } from '../../../engine/park/workshop/edit-queue.ts';
import type { SketchFinding } from '../../../engine/park/workshop/inspect.ts';
import { isObstacleKind, pieceOf } from '../../../engine/park/workshop/piece.ts';
import { words } from '../../park/play/narration-strings.ts';
import { navigate } from '../../shell/navigation.ts';
import type { Note } from '../kit/findings-list.tsx';
import { draft } from './draft.ts';
import { wordFileFinding } from './file-findings.ts';
import { capitalized, nameOf } from './naming.ts';
import { notes as t } from './note-strings.ts';
import { isFault } from './use-checkup.ts';

/** A finding as the editor words it: pieces by their looks, where a file has ids. */
export function wordFinding(finding: SketchFinding, board: Board): string {
  const name = (piece: string): string => {
    if (isObstacleKind(piece)) return words().obstacles[piece];
    const ride = pieceOf(board, piece);
    return ride ? nameOf(ride) : piece;
  };
  switch (finding.code) {
    case 'no-rides':
      return t().noRides;
    case 'jammed':
      return t().jammed[finding.cause](name(finding.ride));
    case 'mystery-shown':
      return t().mysteryShown(name(finding.ride));
    case 'overlap':
      return t().overlap(name(finding.piece), name(finding.other));
    case 'outside-depot':
      return t().outside(name(finding.piece));
    case 'seats-differ':
      return t().seats(capitalized(words().colors[finding.color]), finding.seats, finding.guests);
    case 'unsolvable':
      return t().unsolvable(finding.bays);
    case 'out-of-budget':
      return t().outOfBudget;
    default:
      return `${finding.field}: ${wordFileFinding(finding)}`;
  }
}

/** Each note offers the one tap that mends it, or else that picks up the piece it is about. */
export function noteOf(finding: SketchFinding, board: Board, onShow: (finding: SketchFinding) => void): Note {
  const note = { text: wordFinding(finding, board), isAdvice: !isFault(finding) };
  if (finding.code === 'no-rides') {
    return { ...note, action: { label: t().generate, run: () => navigate('/workshop/tuning') } };
  }
  if (finding.code === 'seats-differ') {
    const run = () => draft.edit((sketch) => withQueue(sketch, matchSeats(sketch.board)));
    return { ...note, action: { label: t().fix, run } };
  }
  if (finding.code === 'unsolvable') {
    const run = () => draft.edit((sketch) => withDealing(sketch, { isAutomatic: true }));
    return { ...note, action: { label: t().deal, run } };
  }
  return finding.cell ? { ...note, action: { label: t().show, run: () => onShow(finding) } } : note;
}
