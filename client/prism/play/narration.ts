import { present } from '../../../engine/core/result.ts';
import { type Board, canTurn, KINDS, nameOf } from '../../../engine/prism/level.ts';
import { colorOf, type Light } from '../../../engine/prism/light.ts';
import type { Picture } from '../../../engine/prism/rules.ts';
import { defineStrings } from '../../shell/language.ts';
import { moodOf } from '../board/crystal.tsx';
import { t as game } from '../strings.ts';

const t = defineStrings({
  en: {
    kinds: {
      source: 'lamp',
      mirror: 'mirror',
      splitter: 'splitter',
      prism: 'prism',
      filter: 'filter',
      wall: 'wall',
      crystal: 'crystal',
    },
    headings: ['up', 'right', 'down', 'left'],
    leans: ['joins top and left', 'joins top and right'],
    points: (heading: string) => `points ${heading}`,
    bolted: 'does not turn',
    lit: 'lit',
    gets: (color: string) => `gets ${color}`,
    dark: 'dark',
    sends: (color: string, heading: string, to: string | undefined) =>
      `sends ${color} ${heading} ${to ? `to ${to}` : 'off the board'}`,
  },
  ko: {
    kinds: {
      source: '램프',
      mirror: '거울',
      splitter: '반거울',
      prism: '프리즘',
      filter: '색유리',
      wall: '벽',
      crystal: '수정',
    },
    headings: ['위쪽', '오른쪽', '아래쪽', '왼쪽'],
    leans: ['위와 왼쪽을 이음', '위와 오른쪽을 이음'],
    points: (heading) => `${heading}을 향함`,
    bolted: '고정됨',
    lit: '켜짐',
    gets: (color) => `${color} 빛을 받음`,
    dark: '빛 없음',
    sends: (color, heading, to) => `${color} 빛이 ${heading} ${to ? `${to}에 닿음` : '판 밖으로 나감'}`,
  },
});

const nameLight = (light: Light): string => game().colors[present(colorOf(light))];

function namePiece({ pieces }: Board, index: number): string {
  const { kind, color, at } = present(pieces[index]);
  return [nameOf(at), color && game().colors[color], t().kinds[kind]].filter(Boolean).join(' ');
}

/** All that a piece shows, for a screen reader: what and where it is, how it stands, and the light in and out. */
export function describePiece(board: Board, picture: Picture, index: number, turn: number): string {
  const piece = present(board.pieces[index]);
  const { period } = KINDS[piece.kind];
  const received = picture.received[index] ?? 0;
  const isLit = piece.kind === 'crystal' && piece.color && moodOf(piece.color, received) === 'lit';
  const heading = (quarters: number): string => t().headings[quarters % 4] ?? '';
  return [
    namePiece(board, index),
    period === 2 && t().leans[turn % 2],
    period === 4 && t().points(heading(turn)),
    period > 1 && !canTurn(piece) && t().bolted,
    piece.kind !== 'source' && (received ? t().gets(nameLight(received)) : t().dark),
    isLit && t().lit,
    ...picture.beams
      .filter(({ from }) => from === index)
      .map(({ light, to, ...beam }) =>
        t().sends(
          nameLight(light),
          heading(beam.heading),
          to === undefined ? undefined : namePiece(board, to),
        ),
      ),
  ]
    .filter(Boolean)
    .join(', ');
}
