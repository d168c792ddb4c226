import { formatTime } from '../../shell/format.ts';
import { Button } from '../../shell/ui/button.tsx';
import { Icon } from '../../shell/ui/icon.tsx';
import { BayMeter } from './bay-meter.tsx';
import type { PlayController } from './controller.ts';
import { HudTitle } from './hud-title.tsx';
import type { Run } from './run.ts';
import { t } from './strings.ts';

export function Hud({ controller }: { readonly controller: PlayController }) {
  const { mode, run } = controller;
  const { peak, bays, boostersUsed } = run.state.value;
  return (
    <header class="hud">
      <Button size="small" icon="pause" label={t().pause} onClick={controller.pause} />
      <HudTitle text={mode.title()} tone={mode.ranked ? 'gold' : 'blue'} />
      <Clock run={run} />
      <BayMeter
        peak={peak}
        target={mode.puzzle.target}
        bays={bays.length}
        isBoosted={boostersUsed.length > 0}
      />
    </header>
  );
}

/** A component of its own, so that a second's tick renders nothing else. */
function Clock({ run }: { readonly run: Run }) {
  return (
    <div class="hud-clock toy tone-cream" role="timer" aria-label={t().clock}>
      <Icon name="clock" />
      <span>{formatTime(run.shownMs.value)}</span>
    </div>
  );
}
