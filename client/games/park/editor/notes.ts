import type { Board } from '../../../../engine/park/level.ts';
import { withDealing, withQueue } from '../../../../engine/park/workshop/edit.ts';
import { matchSeats } from '../../../../engine/park/workshop/edit-queue.ts';
import type { SketchFinding } from '../../../../engine/park/workshop/inspect.ts';
import { isObstacleKind, pieceOf } from '../../../../engine/park/workshop/piece.ts';
import type { Note } from '../../../editor/findings-list.tsx';
import { board as play } from '../../../texts/first.ts';
import { parkEditor as t } from '../../../texts/park-editor.ts';
import { navigate } from '../../../ui/navigation.ts';
import { draft } from './draft.ts';
import { capitalized, nameOf } from './naming.ts';
import { isFault } from './use-analysis.ts';

/** A finding as the editor words it: pieces by their looks, where a file has ids. */
export function wordFinding(finding: SketchFinding, board: Board): string {
  const name = (piece: string): string => {
    if (isObstacleKind(piece)) return play().narration.obstacles[piece];
    const ride = pieceOf(board, piece);
    return ride ? nameOf(ride) : piece;
  };
  switch (finding.code) {
    case 'no-rides':
      return t().notes.noRides;
    case 'jammed':
      return t().notes.jammed[finding.cause](name(finding.ride));
    case 'mystery-shown':
      return t().notes.mysteryShown(name(finding.ride));
    case 'overlap':
      return t().notes.overlap(name(finding.piece), name(finding.other));
    case 'outside-depot':
      return t().notes.outside(name(finding.piece));
    case 'seats-differ':
      return t().notes.seats(
        capitalized(play().narration.colors[finding.color]),
        finding.seats,
        finding.guests,
      );
    case 'unsolvable':
      return t().notes.unsolvable(finding.bays);
    case 'out-of-budget':
      return t().notes.outOfBudget;
    default:
      return `${finding.field}: ${t().problem(finding)}`;
  }
}

/** Each note has one button, which mends the fault if it can, and otherwise selects the piece. */
export function noteOf(finding: SketchFinding, board: Board, onShow: (finding: SketchFinding) => void): Note {
  const note = { text: wordFinding(finding, board), isAdvice: !isFault(finding) };
  if (finding.code === 'no-rides') {
    return { ...note, action: { label: t().notes.generate, run: () => navigate('/workshop/tuning') } };
  }
  if (finding.code === 'seats-differ') {
    const run = () => draft.edit((sketch) => withQueue(sketch, matchSeats(sketch.board)));
    return { ...note, action: { label: t().notes.fix, run } };
  }
  if (finding.code === 'unsolvable') {
    const run = () => draft.edit((sketch) => withDealing(sketch, { isAutomatic: true }));
    return { ...note, action: { label: t().notes.deal, run } };
  }
  return finding.cell ? { ...note, action: { label: t().notes.show, run: () => onShow(finding) } } : note;
}
