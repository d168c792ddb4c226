// The cat is in `cabinet/` because the hub's poster shows it, and the hub loads nothing else from a game's folder.
import { useId } from 'preact/hooks';
import './figure.css';

export type Mood = 'waiting' | 'walking' | 'happy' | 'scared' | 'sad' | 'puzzled';

export interface Coat {
  readonly light: string;
  readonly fur: string;
  /** Stripes and the tip of the tail. */
  readonly marks: string;
  readonly iris: string;
  readonly collar: string;
}

export const GINGER: Coat = {
  light: '#FFC877',
  fur: '#FF9F3E',
  marks: '#DD6B1E',
  iris: '#3FB56B',
  collar: '#F2574F',
};

const INK = '#43284A';
const BIB = '#FFFAF0';
const PINK = '#FF9DB0';
const HEAD =
  'M-19-3C-20-9-19-12-17.5-15C-19-20-18.5-25-16.5-27.500C-12-27-8-24-5.5-21Q0-22.5 5.5-21C8-24 12-27 16.5-27.500C18.5-25 19-20 17.5-15C19-12 20-9 19-3L21.5-1 19 1C16 8.5 8 10.5 0 10.5S-16 8.5-19 1L-21.5-1Z';

/** A kitten that faces right, standing on the origin of its SVG. It is about 56 wide and 60 tall. */
export function CatFigure({ coat, mood }: { readonly coat: Coat; readonly mood: Mood }) {
  const id = useId();
  const fur = `url(#${id})`;
  const leg = (x: number, step: 'fore' | 'hind', fill: string) => (
    <g class={`cat-leg cat-${step}`}>
      <rect x={x} y="-12" width="7.5" height="12.5" rx="3.7" fill={fill} />
      <path d={`M${x + 0.8} -4.5h5.9v1.300a2.95 2.95 0 0 1-5.9 0Z`} fill={BIB} stroke="none" />
    </g>
  );
  return (
    <g class="cat-figure" data-mood={mood} stroke={INK} stroke-width="1.6">
      <radialGradient id={id} cx=".35" cy=".25" r=".75">
        <stop stop-color={coat.light} />
        <stop offset="1" stop-color={coat.fur} />
      </radialGradient>
      <ellipse cx="-2" cy="-1" rx="19" ry="5" fill="#43284A30" stroke="none" />
      <g class="cat-body">
        <g class="cat-tail" fill="none">
          <path d="M-15-14C-27-14-21-26-26-33" stroke-width="8.6" />
          <path d="M-15-14C-27-14-21-26-26-33" stroke={coat.fur} stroke-width="5.4" />
          <path d="M-24.4-29.6Q-25-31.6-26-33" stroke={coat.marks} stroke-width="5.4" />
        </g>
        {leg(-10, 'fore', coat.marks)}
        {leg(6.5, 'hind', coat.marks)}
        {leg(-17, 'hind', coat.fur)}
        {leg(-1, 'fore', coat.fur)}
        <rect x="-18.5" y="-27" width="33" height="20.5" rx="10.2" fill={fur} />
        <path d="M-16.5-19l4 1.5M-13-24l3 3.5" stroke={coat.marks} stroke-width="2.4" />
        <ellipse cx="6" cy="-13.5" rx="6.5" ry="6" fill={BIB} stroke="none" />
        <path d="M-5-21Q4-12 14-21" fill="none" stroke={coat.collar} stroke-width="3.6" />
        <circle cx="5" cy="-14.5" r="2.9" fill="#FFD23A" stroke-width="1.1" />
        <g transform="translate(4 -29)">
          <g class="cat-head">
            <path d={HEAD} fill={fur} />
            <g stroke="none">
              <path
                d="M-15.3-24.3q4 1 6.3 4.3-3.5 1-5.7 3.5-1.3-4-.6-7.8ZM15.3-24.3q-4 1-6.3 4.3 3.5 1 5.7 3.5 1.3-4 .6-7.8Z"
                fill={PINK}
              />
              <path d="M0-8C3-3 10-1 10 4.5 10 8 5 9.7 0 9.7S-10 8-10 4.500C-10-1-3-3 0-8Z" fill={BIB} />
              <ellipse cx="-13.5" cy="2" rx="3.3" ry="2.1" fill="#FF7F95" opacity=".6" />
              <ellipse cx="13.5" cy="2" rx="3.3" ry="2.1" fill="#FF7F95" opacity=".6" />
              <path d="M-2-.8h4q.5 1.6-2 2.8-2.5-1.2-2-2.8Z" fill="#F0688A" />
            </g>
            <path d="M0-20v5.5M-4.3-19l.7 3.5M4.3-19l-.7 3.5" stroke={coat.marks} stroke-width="2.2" />
            <path d="M-17 1.5l-8 1M-16.5 4.5l-6.5 3M17 1.5l8 1M16.5 4.5l6.5 3" stroke-width=".9" />
            <Eyes coat={coat} mood={mood} />
            <Mouth mood={mood} />
          </g>
        </g>
      </g>
    </g>
  );
}

function Eyes({ coat, mood }: { readonly coat: Coat; readonly mood: Mood }) {
  if (mood === 'happy')
    return <path d="M-12.5-3.5q4-6.5 8 0M4.5-3.5q4-6.5 8 0" fill="none" stroke-width="2.2" />;
  if (mood === 'scared') return <path d="M-12-9l7 4-7 3.5M12-9l-7 4 7 3.5" fill="none" stroke-width="2.2" />;
  return (
    <g class="cat-eyes" stroke="none">
      {[-8.5, 8.5].map((x) => (
        <g key={x} transform={`translate(${x} -5)`}>
          <ellipse rx="4.7" ry="5.4" fill={INK} />
          <ellipse cy=".7" rx="3.7" ry="4" fill={coat.iris} />
          <ellipse cy="-.6" rx="3.3" ry="3.9" fill={INK} />
          <circle cx="-1.4" cy="-2.1" r="1.8" fill="#FFF" />
          <circle cx="1.7" cy="1.6" r=".9" fill="#FFF" />
          {mood === 'sad' && <path d={`M${x / 3} 4q-3.4 5.5 0 6 3.4-.5 0-6Z`} fill="#7CD4FF" />}
        </g>
      ))}
      {mood === 'sad' && <path d="M-13-11.5l6-2.5M13-11.5l-6-2.5" stroke={INK} />}
    </g>
  );
}

function Mouth({ mood }: { readonly mood: Mood }) {
  if (mood === 'sad') return <path d="M-3 6.5q3-4 6 0" fill="none" stroke-width="1.3" />;
  if (mood === 'scared' || mood === 'puzzled') {
    return <ellipse cy="5.5" rx={mood === 'scared' ? 3.2 : 1.7} ry="2.3" fill="#C2425F" stroke-width="1.1" />;
  }
  return (
    <g stroke-width="1.2">
      {mood === 'happy' && <path d="M-2.8 4.3q0 4.5 2.8 4.5t2.8-4.5L0 2.5Z" fill="#F0688A" />}
      <path d="M-4.6 3q2.6 3 4.6-.7 2 3.7 4.6.7" fill="none" />
    </g>
  );
}
