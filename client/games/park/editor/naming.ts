import { isRide, type Piece } from '../../../../engine/park/workshop/piece.ts';
import { board as play } from '../../../texts/first.ts';
import { parkEditor as t } from '../../../texts/park-editor.ts';

/** Such as "red teacup". */
export function nameOf(piece: Piece): string {
  const { ride, colors, kinds, obstacles } = play().narration;
  return isRide(piece) ? ride(kinds[piece.kind], colors[piece.color]) : obstacles[piece.kind];
}

/** All that the picture shows of a piece, for a screen reader. */
export function describePiece(piece: Piece): string {
  if (!isRide(piece)) return nameOf(piece);
  const { facing, directions, onRail, mystery } = play().narration;
  const { dir, rail, maintenance } = piece;
  const traits = [rail && onRail, piece.mystery && mystery, maintenance && t().lockedFor(maintenance)];
  return [nameOf(piece), facing(directions[dir]), ...traits].filter(Boolean).join(', ');
}

export function describeCell([x, y]: readonly [number, number]): string {
  return play().narration.cell(y + 1, x + 1);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
