import type { Cabinet } from '../../../play/cabinet.ts';
import { catCabinet as t } from '../../../texts/arcade.ts';
import { CatFigure, GINGER } from './figure.tsx';
import { catStars } from './record.ts';

export const cabinet: Cabinet = {
  name: 'cat',
  place: 2,
  paint: '#FFB35C',
  text: t,
  record: () => (catStars.total > 0 ? `★ ${catStars.total}` : undefined),
  stars: () => catStars.total,
  Poster,
  load: async () => (await import('../cat-game.tsx')).CatGame,
};

function Poster() {
  return (
    <>
      <path d="M0 0h160v80H0Z" fill="#A8E3D2" />
      <path d="M0 40h160" stroke="#C4F0E2" stroke-width="80" stroke-dasharray="10" />
      <path d="M0 76h160v44H0Z" fill="#FBE3B8" />
      <path d="M0 73h160" stroke="#FFF8EA" stroke-width="8" />
      <path d="M112 77h34l-8 43H78Z" fill="#FFF7C4" />
      <g stroke="#2B2457" stroke-width="2" stroke-linejoin="round">
        <path d="M107 77V38a22 22 0 0 1 44 0v39Z" fill="#FFF8EA" />
        <path d="M113 77V38a16 16 0 0 1 32 0v39Z" fill="#8FD8FF" />
        <path d="M113 77V60q16-9 32-2v19Z" fill="#7FE25B" />
        <circle cx="124" cy="99" r="11" fill="#FF7FB0" />
        <path
          d="M116 92q10 3 13 16M122 88q9 4 12 14M114 101q6 1 9 9h22"
          fill="none"
          stroke="#B8386E"
          stroke-width="1.5"
          stroke-linecap="round"
        />
      </g>
      <g transform="translate(56 109) scale(1.55)">
        <CatFigure coat={GINGER} mood="waiting" />
      </g>
    </>
  );
}
