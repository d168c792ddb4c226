import type { Cabinet } from '../../../play/cabinet.ts';
import { prismCabinet as t } from '../../../texts/arcade.ts';
import { prismStars } from './record.ts';

export const cabinet: Cabinet = {
  name: 'prism',
  place: 1,
  paint: '#C2A8FF',
  text: t,
  record: () => (prismStars.total > 0 ? `★ ${prismStars.total}` : undefined),
  stars: () => prismStars.total,
  Poster,
  load: async () => (await import('../prism-game.tsx')).PrismGame,
};

const RAYS = [
  ['#FFFFFF', 0, 82],
  ['#FF4D5E', 124, 24],
  ['#3DF07A', 136, 60],
  ['#4D94FF', 124, 96],
] as const;

function Poster() {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <path d="M0 0h160v120H0Z" fill="#1B1550" />
      <path
        d="M16 18h0M38 34h0M84 14h0M148 12h0M22 104h0M78 108h0M150 108h0"
        stroke="#FFF3B8"
        stroke-width="2.5"
      />
      {RAYS.map(([color, x, y]) => (
        <g key={color} stroke={color}>
          {[20, 13, 6].map((width) => (
            <path key={width} d={`M60 60 ${x} ${y}`} stroke-width={width} opacity={width > 6 ? 0.16 : 1} />
          ))}
          <path d={`M60 60 ${x} ${y}`} stroke="#FFF" stroke-width="1.6" />
          {x > 0 && (
            <g transform={`translate(${x} ${y})`}>
              <circle r="19" fill={color} stroke="none" opacity=".25" />
              <path d="M0-14 11-7V7L0 14-11 7V-7Z" fill={color} stroke="#FFF" stroke-width="2" />
              <path d="M0-14 11-7 0 0-11 7V-7Z" fill="#FFF" stroke="none" opacity=".4" />
            </g>
          )}
        </g>
      ))}
      <path d="M60 24 92 84H28Z" fill="#A9C8FF" stroke="#FFF" stroke-width="3.5" />
      <path d="M60 26v38L30 83Z" fill="#F1F8FF" />
      <path d="M60 64 90 83H30Z" fill="#C9B4FF" />
    </g>
  );
}
