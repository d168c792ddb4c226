import { lightOf } from '../../../../engine/prism/light.ts';
import { HintButton } from '../../../play/hints.tsx';
import { PauseButton } from '../../../play/play-frame.tsx';
import { common } from '../../../texts/first.ts';
import { prism as t } from '../../../texts/prism.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Stars } from '../../../ui/controls/stars.tsx';
import { GLYPHS } from '../../../ui/controls/tool-glyphs.ts';
import { Crystal } from '../board/crystal.tsx';
import type { PrismRun } from './run.ts';

interface HudProps {
  readonly title: string;
  readonly run: PrismRun;
}

export function Hud({ title, run: { lit, moods, sitting, hint } }: HudProps) {
  return (
    <header class="prism-hud">
      <PauseButton size="small" onClick={sitting.pause} />
      <h1 class="toy inked tone-blue">{title}</h1>
      <div class="toy tone-cream" role="img" aria-label={t().lit(lit.value, moods.value.length)}>
        <svg viewBox="-52 -54 104 104" stroke-linejoin="round" aria-hidden="true">
          <Crystal color="C" received={lit.value > 0 ? lightOf('C') : 0} />
        </svg>
        {lit.value}/{moods.value.length}
      </div>
      <HintButton onClick={hint} />
    </header>
  );
}

export function Dock({ run }: { readonly run: PrismRun }) {
  // Not `disabled`, which would drop the focus from under a keyboard that has just undone the first tap.
  const isIdle = !run.isUnderWay();
  return (
    <footer class="prism-dock">
      <Button icon={GLYPHS.undo} label={t().undo} aria-disabled={!run.canUndo} onClick={run.undo} />
      <TapCount run={run} />
      <Button
        icon="retry"
        label={common().restart}
        aria-disabled={isIdle}
        onClick={isIdle ? undefined : run.sitting.askToRestart}
      />
    </footer>
  );
}

function TapCount({ run }: { readonly run: PrismRun }) {
  const { taps, level, stars } = run;
  return (
    <div class="prism-count toy tone-cream">
      <p data-over={taps.value.length > level.taps}>
        <small>{t().taps}</small> {taps.value.length}
      </p>
      <Stars count={stars} />
      <p>
        <small>{t().fewest}</small> {level.taps}
      </p>
    </div>
  );
}
