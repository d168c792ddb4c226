import { lightOf } from '../../../engine/prism/light.ts';
import { t as menu } from '../../shell/menu-strings.ts';
import { Button } from '../../shell/ui/button.tsx';
import { Stars } from '../../shell/ui/stars.tsx';
import { GLYPHS } from '../../shell/ui/tool-glyphs.ts';
import { Crystal } from '../board/crystal.tsx';
import { t } from '../strings.ts';
import type { Attempt } from './attempt.ts';

interface HudProps {
  readonly title: string;
  readonly attempt: Attempt;
  readonly onPause: () => void;
}

export function Hud({ title, attempt: { lit, moods }, onPause }: HudProps) {
  return (
    <header class="prism-hud">
      <Button size="small" icon="pause" label={t().pause} onClick={onPause} />
      <h1 class="toy inked tone-blue">{title}</h1>
      <div class="toy tone-cream" role="img" aria-label={t().lit(lit.value, moods.value.length)}>
        <svg viewBox="-52 -54 104 104" stroke-linejoin="round" aria-hidden="true">
          <Crystal color="C" received={lit.value > 0 ? lightOf('C') : 0} />
        </svg>
        {lit.value}/{moods.value.length}
      </div>
    </header>
  );
}

export function Dock({ attempt }: { readonly attempt: Attempt }) {
  // Not `disabled`, which would drop the focus from under a keyboard that has just undone the first tap.
  const isIdle = attempt.taps.value.length === 0 || attempt.isSolved;
  return (
    <footer class="prism-dock">
      <Button icon={GLYPHS.undo} label={t().undo} aria-disabled={isIdle} onClick={attempt.undo} />
      <TapCount attempt={attempt} />
      <Button
        icon="retry"
        label={menu().restart}
        aria-disabled={isIdle}
        onClick={isIdle ? undefined : attempt.restart}
      />
    </footer>
  );
}

function TapCount({ attempt }: { readonly attempt: Attempt }) {
  const { taps, level, stars } = attempt;
  return (
    <div class="prism-count toy tone-cream">
      <p data-over={stars < 3}>
        <small>{t().taps}</small> {taps.value.length}
      </p>
      <Stars count={stars} />
      <p>
        <small>{t().fewest}</small> {level.taps}
      </p>
    </div>
  );
}
