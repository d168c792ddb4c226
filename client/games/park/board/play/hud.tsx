import { unmarked } from '../../../../platform/share.ts';
import { PauseButton } from '../../../../play/play-frame.tsx';
import { play } from '../../../../texts/first.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { formatTime } from '../../../../ui/format.ts';
import { BayMeter } from '../marks/bay-meter.tsx';
import type { PlayController } from './controller.ts';
import type { Run } from './run.ts';

export function Hud({ controller }: { readonly controller: PlayController }) {
  const { terms, run } = controller;
  const { peak, bays, boostersUsed } = run.state.value;
  return (
    <header class="hud">
      <PauseButton size="small" onClick={controller.sitting.pause} />
      <HudTitle text={terms.title()} tone={terms.ranked ? 'gold' : 'blue'} />
      <Clock run={run} />
      <BayMeter
        peak={peak}
        target={terms.puzzle.target}
        bays={bays.length}
        isBoosted={boostersUsed.length > 0 || terms.isHelped?.() === true}
      />
    </header>
  );
}

/** A component of its own, so that a second's tick renders nothing else. */
function Clock({ run }: { readonly run: Run }) {
  return (
    <div class="hud-clock toy tone-cream" role="timer" aria-label={play().time}>
      <Icon name="clock" />
      <span>{formatTime(run.shownMs.value)}</span>
    </div>
  );
}

interface HudTitleProps {
  readonly text: string;
  readonly tone: 'blue' | 'gold' | 'green';
}

/** Takes the room that the bar has left, and shrinks its letters to fit. */
export function HudTitle({ text, tone }: HudTitleProps) {
  const count = (script: RegExp): number => text.match(script)?.length ?? 0;
  // Kana and kanji are twice as wide as a Latin letter, and Hangul nearly so.
  const letters = unmarked(text).length + count(/[\u3000-\u9fff]/g) + count(/\p{Script=Hangul}/gu) * 0.7;
  return (
    <h1 class={`hud-title toy inked tone-${tone}`} style={{ '--letters': letters }}>
      <span>{text}</span>
    </h1>
  );
}
