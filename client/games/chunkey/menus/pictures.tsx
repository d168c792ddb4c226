// Small pictures for the menus, each on a grid of 40.
import type { ComponentChildren } from 'preact';
import { isLevel } from '../../../../engine/chunkey/levels.ts';
import type { Field, Opponent, Rival, SpearKind, StoneKind } from '../../../../engine/chunkey/roster.ts';
import { type Glyph, Icon } from '../../../ui/controls/icon.tsx';
import { CHALK, FIELD_COLORS, SHADE, SPEAR_LOOKS, STONE_LOOKS, SURFACE_COLORS } from '../scene/colors.ts';

export const TWO_PLAYERS: Glyph = {
  solid:
    'M6.5 5a2.2 2.2 0 1 0 0 4.4A2.2 2.2 0 0 0 6.5 5ZM2.5 19a4 5.5 0 0 1 8 0ZM17.5 5a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4ZM13.5 19a4 5.5 0 0 1 8 0Z',
};

/** Each is a sign for a way of playing, and for no people. */
const RIVAL_GLYPHS: Readonly<Record<Rival, Glyph>> = {
  catcher: { line: 'M19 4v16M2.5 20h19', solid: 'M10.5 9a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7Z' },
  patient: { line: 'M6 3.5h12M6 20.5h12M8 4c0 6 8 10 8 16M16 4c0 6-8 10-8 16' },
  long: { line: 'M2.5 12H17', solid: 'M21.5 12 16 7v10Z' },
  reader: {
    line: 'M2.5 12q9.5-13 19 0-9.5 13-19 0Z',
    solid: 'M12 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3Z',
  },
  daring: { solid: 'M12.5 3C14 8 18 10 18 15a6 6 0 0 1-12 0c0-2 1-3.5 2-4.5l2 2.5c1-3 .5-7 2.5-10Z' },
};

export function OpponentBadge({ opponent }: { readonly opponent: Opponent }) {
  return (
    <span class="chunkey-sign chunkey-rival">
      <Icon name={isLevel(opponent) ? 'person' : RIVAL_GLYPHS[opponent]} />
    </span>
  );
}

function Sign({
  class: extra = '',
  children,
}: {
  readonly class?: string;
  readonly children: ComponentChildren;
}) {
  return (
    <svg class={`chunkey-sign ${extra}`} viewBox="0 0 40 40" stroke-linecap="round" aria-hidden="true">
      {children}
    </svg>
  );
}

const FIELD_MARKS: Readonly<Record<Field, ComponentChildren>> = {
  plaza: <path d="M9 29h22" stroke={CHALK} stroke-width="1.5" />,
  clay: <path d="M18 16l-3 19M22 16l1 9" stroke={CHALK} stroke-width="2" opacity=".7" />,
  mud: <path d="M10 22q10-5 20 0-10 6-20 0ZM5 33q15-7 30 0-15 7-30 0Z" fill={SURFACE_COLORS.mud} />,
  sand: (
    <path
      d="M12 20q4-3 8 0t8 0M9 27q5.5-4 11 0t11 0M6 34q7-4 14 0t14 0"
      fill="none"
      stroke="#B47A4E"
      stroke-width="1.8"
    />
  ),
  slope: (
    <path d="M0 40V34Q10 34 20 22T40 22V40Z" fill={SURFACE_COLORS.uphill} stroke={CHALK} stroke-width="1.5" />
  ),
  wind: (
    <path
      d="M5 21h20a4 4 0 1 0-4-4M9 28h21a3.5 3.5 0 1 1-3.5 3.5"
      fill="none"
      stroke="#FFFFFF"
      stroke-width="2.2"
    />
  ),
};

export function FieldPicture({ field }: { readonly field: Field }) {
  return (
    <Sign class="chunkey-field">
      <path d="M0 0h40v12H0Z" fill="#C8607A" />
      <path d="M0 12h40v28H0Z" fill="#47305C" />
      <path d="M12 12h16l12 28H0Z" fill={FIELD_COLORS[field][1]} />
      {FIELD_MARKS[field]}
    </Sign>
  );
}

export function StonePicture({ kind }: { readonly kind: StoneKind }) {
  const { face, edge, width } = STONE_LOOKS[kind];
  const half = width * 55;
  return (
    <Sign>
      <rect
        x={8 - half}
        y="5"
        width={24 + half * 2}
        height="30"
        rx="13"
        fill={edge[1]}
        stroke={SHADE}
        stroke-width="2.5"
      />
      <ellipse cx={20 + half} cy="20" rx="10.5" ry="13.7" fill={face[1]} />
      <ellipse cx={20.5 + half} cy="20" rx="5" ry="7" fill={edge[2]} opacity=".6" />
    </Sign>
  );
}

export function SpearPicture({ kind }: { readonly kind: SpearKind }) {
  const { color, width } = SPEAR_LOOKS[kind];
  return (
    <Sign class="chunkey-spear">
      <path d="M13 36 25 9" stroke={SHADE} stroke-width={width * 50 + 3.5} />
      <path d="M13 36 25 9" stroke={color} stroke-width={width * 50} />
      <path d="M29 1l-7.5 8 6.5 3Z" fill={SHADE} />
    </Sign>
  );
}
