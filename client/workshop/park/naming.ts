import { isRide, type Piece } from '../../../engine/park/workshop/piece.ts';
import { words } from '../../park/play/narration-strings.ts';
import { t } from './strings.ts';

/** Such as "red teacup". */
export function nameOf(piece: Piece): string {
  const { colors, kinds, obstacles } = words();
  return isRide(piece) ? `${colors[piece.color]} ${kinds[piece.kind]}` : obstacles[piece.kind];
}

/** All that the picture shows of a piece, for a screen reader. */
export function describePiece(piece: Piece): string {
  if (!isRide(piece)) return nameOf(piece);
  const { facing, directions, onRail, mystery } = words();
  const { dir, rail, maintenance } = piece;
  const traits = [rail && onRail, piece.mystery && mystery, maintenance && t().lockedFor(maintenance)];
  return [nameOf(piece), facing(directions[dir]), ...traits].filter(Boolean).join(', ');
}

export function describeCell([x, y]: readonly [number, number]): string {
  return words().cell(y + 1, x + 1);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
