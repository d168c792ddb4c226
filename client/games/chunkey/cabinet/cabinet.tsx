import type { Cabinet } from '../../../play/cabinet.ts';
import { chunkeyCabinet as t } from '../../../texts/arcade.ts';
import { fame, formatScores, resultToShow } from './record.ts';

export const cabinet: Cabinet = {
  name: 'chunkey',
  place: 4,
  paint: '#FF9C8A',
  text: t,
  record() {
    if (fame() > 0) return t().fame(fame());
    const best = resultToShow();
    return best && `${t().levels[best.level]} ${formatScores(best.scores)}`;
  },
  Poster,
  load: async () => (await import('../chunkey-game.tsx')).ChunkeyGame,
};

function Poster() {
  const spear = (transform: string, color: string) => (
    <g transform={transform} stroke-linecap="round">
      <path d="M0 0v-44" stroke="#26143A" stroke-width="4" />
      <path d="M0-3v-41" stroke="#E8B784" stroke-width="1.6" />
      <path d="M0-29v-15" stroke={color} stroke-width="2.4" />
    </g>
  );
  return (
    <>
      <linearGradient id="chunkey-sky" x2="0" y2="1">
        <stop stop-color="#33226C" />
        <stop offset=".55" stop-color="#B8508A" />
        <stop offset="1" stop-color="#FFC271" />
      </linearGradient>
      <path d="M0 0h160v65H0Z" fill="url(#chunkey-sky)" />
      <circle cx="21" cy="56" r="10" fill="#FFF3C8" />
      <path d="M34 65l9-10h4l10-13h12l2-3h6v-4h-2l4-7h14l4 7h-2v4h10l23 26Z" fill="#3D2054" />
      <path d="M5 65V54m5 11V52m7 13V51m5 14V47m5 18V51m6 14V53" stroke="#26143A" stroke-width="1.3" />
      <path d="M118 65V48h8v9h16v-9h8v9h10v8Z" fill="#26143A" />
      <path d="M0 64h160v56H0Z" fill="#47305C" />
      <path d="M60 64h40l50 56H10Z" fill="#E39A6B" />
      {spear('translate(66 96) rotate(-26)', '#5FF0E0')}
      {spear('translate(95 84) rotate(26) scale(.85)', '#F2574F')}
      <ellipse cx="84" cy="101" rx="12" ry="3.5" fill="#3A1A44" opacity=".3" />
      <rect x="71" y="78" width="21" height="23" rx="10" fill="#C9A39A" stroke="#26143A" stroke-width="2" />
      <ellipse cx="83.5" cy="89.5" rx="7.5" ry="10.5" fill="#FFF3E4" />
      <ellipse cx="84" cy="89.5" rx="3.8" ry="5.4" fill="#BFA0A6" />
    </>
  );
}
