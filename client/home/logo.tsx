import { cycle } from '../../art/math.ts';
import { LIVERY_TONES, NAVY } from '../../art/palette.ts';
import { SHAPE_PATHS } from '../../art/shapes.ts';
import type { Color } from '../../engine/park/pieces.ts';
import { unmarked } from '../platform/share.ts';
import { common, home as t } from '../texts/first.ts';

const LETTER_COLORS = ['R', 'Y', 'G', 'B', 'K', 'O'] as const;

/** The game's name in bouncing candy letters over a banner, between two balloons. */
export function Logo() {
  const [top = '', bottom = ''] = t().logo;
  const letters = [...unmarked(top)];
  const isWide = !/\p{Script=Latin}/u.test(top);
  // The arch has room for four wide letters, as of Hangul or kana, or six Latin ones, and a longer name is set smaller.
  const scale = Math.min(1, (isWide ? 4 : 6) / letters.length);
  // Latin letters are fattened. The others' strokes stand too close for that.
  const weight = isWide ? 0 : 4;
  const candy = (index: number): string => `url(#logo-${cycle(LETTER_COLORS, index)})`;
  const word = (isFace: boolean, attributes: Record<string, string | number>) => (
    <text font-size={(isWide ? 84 : 90) * scale} letter-spacing="3" text-anchor="middle" {...attributes}>
      <textPath href="#logo-arch" startOffset="50%">
        {letters.map((letter, index) => (
          <tspan key={index} {...(isFace && { fill: candy(index), stroke: candy(index) })}>
            {letter}
          </tspan>
        ))}
      </textPath>
    </text>
  );
  return (
    <svg class="logo" viewBox="0 0 360 168" role="img" aria-label={common().game} stroke-linejoin="round">
      <defs>
        <path id="logo-arch" d="M10 112Q180 58 350 112" />
        <path id="logo-banner" d="M60 154Q180 124 300 154" />
        {LETTER_COLORS.map((color) => (
          <linearGradient key={color} id={`logo-${color}`} x2="0" y2="1">
            <stop offset=".15" stop-color={LIVERY_TONES[color].light} />
            <stop offset=".7" stop-color={LIVERY_TONES[color].base} />
          </linearGradient>
        ))}
      </defs>
      <g stroke={NAVY} stroke-width="4">
        <Balloon color="R" x={14} y={24} lean={-14} />
        <Balloon color="Y" x={346} y={22} lean={14} />
        <path d="M92 116 46 128l17 14-8 22 50-12ZM268 116l46 12-17 14 8 22-50-12Z" fill="#3541AD" />
      </g>
      {word(false, { fill: NAVY, stroke: NAVY, 'stroke-width': weight + 23, transform: 'translate(0 6)' })}
      {word(false, { fill: NAVY, stroke: NAVY, 'stroke-width': weight + 23 })}
      {word(false, { fill: '#FFF', stroke: '#FFF', 'stroke-width': weight + 12 })}
      {word(false, { stroke: NAVY, 'stroke-width': weight + 4 })}
      {word(true, { 'stroke-width': weight })}
      <path d="M76 112Q180 88 284 112l-7 46Q180 136 83 158Z" fill="#4C63E6" stroke={NAVY} stroke-width="4" />
      <path d="M84 117Q180 95 276 117" fill="none" stroke="#9FB1FF" stroke-width="3" stroke-linecap="round" />
      <text
        font-size={isWide ? 37 : 41}
        letter-spacing={isWide ? 3 : 7}
        text-anchor="middle"
        fill="#FFF"
        stroke={NAVY}
        stroke-width="7"
        paint-order="stroke"
      >
        <textPath href="#logo-banner" startOffset="50.5%">
          {bottom}
        </textPath>
      </text>
    </svg>
  );
}

function Balloon({ color, x, y, lean }: { color: Color; x: number; y: number; lean: number }) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${lean})`}>
      <g class="logo-balloon">
        <path d="M0 12q5 12 0 24t0 24" fill="none" stroke-width="2" />
        <path d={SHAPE_PATHS[color]} transform="scale(1.7)" fill={`url(#logo-${color})`} stroke-width="2" />
      </g>
    </g>
  );
}
