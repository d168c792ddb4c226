import { SHAPE_PATHS } from '../../../../art/shapes.ts';
import type { Cabinet } from '../../../play/cabinet.ts';
import { dodgeCabinet as t } from '../../../texts/arcade.ts';
import { formatNumber } from '../../../ui/format.ts';
import { bestScore } from './record.ts';

export const cabinet: Cabinet = {
  name: 'dodge',
  place: 3,
  paint: '#5FDCE6',
  text: t,
  record: () => (typeof bestScore.value === 'number' ? formatNumber(bestScore.value) : undefined),
  Poster,
  load: async () => (await import('../dodge-game.tsx')).DodgeGame,
};

function Poster() {
  const block = (x: number, y: number, width: number) => (
    <g transform={`translate(${x} ${y})`}>
      <path d={`M${-width / 4} -22v-14M${width / 5} -22v-9`} stroke="#FFF" />
      <rect x={-width / 2} y="-16" width={width} height="32" rx="7" fill="#B32D45" />
      <rect
        x={1.2 - width / 2}
        y="-14.8"
        width={width - 2.4}
        height="25"
        rx="6"
        fill="#F2574F"
        stroke="none"
      />
      {[-1, 1].map((side) => (
        <g key={side} stroke-width="1.6">
          <circle cx={side * 6} cy="-1" r="4.4" fill="#FFF" />
          <circle cx={side * 6 + (x < 80 ? 1 : -1)} r="1.2" fill="#2B2457" />
          <path d={`M${side * 2.5} -6l${side * 8} -3`} />
        </g>
      ))}
    </g>
  );
  return (
    <>
      <path d="M0 0h160v120H0Z" fill="#7FCFFF" />
      <path d="M0 84q36-22 78-4t82-8v48H0Z" fill="#C4ECFF" />
      <g stroke="#2B2457" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round">
        {block(30, 36, 40)}
        {block(120, 84, 44)}
        <path d={SHAPE_PATHS.Y} transform="translate(76 48) rotate(12) scale(1.1)" fill="#FFC93A" />
        <path d="M-2 108h164M26 92H14m14 7H8" />
        <rect x="36" y="87" width="52" height="17" rx="8.5" fill="#4C63E6" />
        <rect x="44" y="87" width="36" height="17" rx="6" fill="#FFF8EA" />
        <path d="M57 93v3m10-3v3" stroke-width="3" />
        <path d="M90 80l-3-7m7 5v-7m-9 11-6-4" stroke="#FFF" />
      </g>
    </>
  );
}
