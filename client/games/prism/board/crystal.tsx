import { type Color, type Light, lightOf } from '../../../../engine/prism/light.ts';
import { INK, PAINTS, Shape } from './paints.tsx';

/** `short` has some of its light and nothing else; `spoilt` has light that it must not have. */
export type Mood = 'dark' | 'short' | 'lit' | 'spoilt';

export function moodOf(color: Color, received: Light): Mood {
  if (received & ~lightOf(color)) return 'spoilt';
  if (received === 0) return 'dark';
  return received === lightOf(color) ? 'lit' : 'short';
}

const OUTLINE = 'M0-45 33-24V19L0 41-33 19V-24Z';
const SPARKLE = 'M0-13Q2-2 13 0 2 2 0 13-2 2-13 0-2-2 0-13Z';
const PRIMARIES = ['R', 'G', 'B'] as const;

interface CrystalProps {
  readonly color: Color;
  readonly received: Light;
  /** A mixed colour lists its primaries, and ticks off those that have arrived. */
  readonly showsParts?: boolean;
}

export function Crystal({ color, received, showsParts }: CrystalProps) {
  const { glow, pale, deep } = PAINTS[color];
  const mood = moodOf(color, received);
  const isLit = mood === 'lit';
  const parts = PRIMARIES.filter((primary) => lightOf(primary) & lightOf(color));
  return (
    <g key={mood} class="prism-crystal" data-mood={mood}>
      <path d={OUTLINE} fill={isLit ? glow : '#221a58'} stroke={INK} stroke-width="11" />
      <g opacity={isLit ? 1 : 0.34}>
        <path d="M0-45V-28L-20-15-33-24Z" fill="#fff" />
        <path d="M0-45V-28L20-15 33-24ZM-33-24-20-15V11L-33 19Z" fill={pale} />
        <path d="M0 41V24L20 11V-15L33-24V19Z" fill={deep} />
        <path d="M0 41V24L-20 11-33 19Z" fill={glow} />
      </g>
      <path d={OUTLINE} fill="none" stroke={isLit ? '#fff' : glow} stroke-width="4.5" />
      <Shape color={color} radius={15} y={-2} fill={isLit ? '#fff' : glow} outline={isLit ? deep : INK} />
      {isLit && (
        <g fill="#fff">
          <path d={SPARKLE} transform="translate(35 -38)" />
          <path d={SPARKLE} transform="translate(-41 26) scale(.65)" />
        </g>
      )}
      {showsParts && !isLit && parts.length > 1 && <Parts parts={parts} received={received} />}
      {mood === 'spoilt' && (
        <g transform="translate(31 -32)">
          <circle r="15" fill="#fff8ea" stroke={INK} stroke-width="4" />
          <path d="M-5.5-5.5 5.5 5.5m0-11-11 11" stroke="#d62839" stroke-width="5" />
        </g>
      )}
    </g>
  );
}

function Parts({ parts, received }: { readonly parts: readonly Color[]; readonly received: Light }) {
  return (
    <g transform="translate(0 35)">
      {parts.map((part, index) => {
        const hasArrived = (received & lightOf(part)) !== 0;
        const { glow } = PAINTS[part];
        return (
          <g key={part} transform={`translate(${(index - (parts.length - 1) / 2) * 28} 0)`}>
            <circle
              r="14.5"
              fill={hasArrived ? glow : INK}
              stroke={hasArrived ? '#fff' : '#4b4296'}
              stroke-width="2.5"
            />
            <Shape color={part} radius={9} fill={hasArrived ? '#fff' : glow} outline="none" />
          </g>
        );
      })}
    </g>
  );
}
