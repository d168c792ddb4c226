import type { ComponentChildren } from 'preact';
import { LIVERY_TONES, NAVY, WHITE } from '../../../../../art/palette.ts';
import { SHAPE_PATHS } from '../../../../../art/shapes.ts';
import { hashText } from '../../../../../engine/core/hash.ts';
import { present } from '../../../../../engine/core/result.ts';
import { COLORS } from '../../../../../engine/park/pieces.ts';
import { PlayerName } from '../../../../online/player-name.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';

interface BannerProps {
  readonly name: string;
  readonly above?: string;
  readonly note: string;
  readonly children?: ComponentChildren;
}

/** A club's name under its pennant. */
export function Banner({ name, above, note, children }: BannerProps) {
  return (
    <Panel>
      <div class="club-banner">
        <Pennant name={name} />
        <div>
          {above && <p class="soft">{above}</p>}
          <h2>
            <PlayerName name={name} />
          </h2>
          <p class="soft">{note}</p>
        </div>
      </div>
      {children}
    </Panel>
  );
}

/** A name always gets the same pennant, as it gets the same guest. */
export function Pennant({ name }: { readonly name: string }) {
  const color = present(COLORS[hashText(name, 1) % COLORS.length]);
  return (
    <svg
      class="club-pennant"
      viewBox="0 0 56 64"
      stroke={NAVY}
      stroke-width="2.5"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d="M9 8h38v52L28 49 9 60Z" fill={LIVERY_TONES[color].base} />
      <path d="M10.5 12h35v4h-35Z" fill={NAVY} opacity=".2" stroke="none" />
      <rect x="2" y="3" width="52" height="8" rx="4" fill="#FFC93A" />
      <path d={SHAPE_PATHS[color]} transform="translate(28 31) scale(1.1)" fill={WHITE} stroke-width="2" />
    </svg>
  );
}
