import { present } from '../../../../engine/core/result.ts';
import { type Board, canTurn, KINDS, nameOf } from '../../../../engine/prism/level.ts';
import { colorOf, type Light } from '../../../../engine/prism/light.ts';
import type { Picture } from '../../../../engine/prism/rules.ts';
import { prism as t } from '../../../texts/prism.ts';
import { moodOf } from '../board/crystal.tsx';

const nameLight = (light: Light): string => t().colors[present(colorOf(light))];

export function namePiece({ pieces }: Board, index: number): string {
  const { kind, color, at } = present(pieces[index]);
  const { kinds, colored } = t().narration;
  return `${nameOf(at)} ${color ? colored(kinds[kind], t().colors[color]) : kinds[kind]}`;
}

/** All that a piece shows, for a screen reader: what and where it is, how it stands, and the light in and out. */
export function describePiece(board: Board, picture: Picture, index: number, turn: number): string {
  const piece = present(board.pieces[index]);
  const { period } = KINDS[piece.kind];
  const received = picture.received[index] ?? 0;
  const isLit = piece.kind === 'crystal' && piece.color && moodOf(piece.color, received) === 'lit';
  const heading = (quarters: number): string => t().narration.headings[quarters % 4] ?? '';
  return [
    namePiece(board, index),
    period === 2 && t().narration.leans[turn % 2],
    period === 4 && t().narration.points(heading(turn)),
    period > 1 && !canTurn(piece) && t().narration.bolted,
    piece.kind !== 'source' && (received ? t().narration.gets(nameLight(received)) : t().narration.dark),
    isLit && t().narration.lit,
    ...picture.beams
      .filter(({ from }) => from === index)
      .map(({ light, to, ...beam }) =>
        t().narration.sends(
          nameLight(light),
          heading(beam.heading),
          to === undefined ? undefined : namePiece(board, to),
        ),
      ),
  ]
    .filter(Boolean)
    .join(', ');
}
