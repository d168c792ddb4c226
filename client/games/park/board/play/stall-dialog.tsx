import type { ComponentChildren } from 'preact';
import { BOOSTERS } from '../../../../../engine/park/pieces.ts';
import { board } from '../../../../texts/first.ts';
import { stall as t } from '../../../../texts/park.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Dialog } from '../../../../ui/controls/dialog.tsx';
import { stockOf } from '../../saves/totals.ts';
import { BoosterButton } from './booster-bar.tsx';
import { rescueMoves } from './boosters.ts';
import type { PlayController } from './controller.ts';
import './stall-dialog.css';

interface StallDialogProps {
  readonly controller: PlayController;
  readonly besideRestart: ComponentChildren;
  /** More ways on. */
  readonly children?: ComponentChildren;
}

/** Says why the run has stalled, and offers only the boosters that would really get it moving. */
export function StallDialog({ controller, besideRestart, children }: StallDialogProps) {
  const { terms, run } = controller;
  const cause = controller.stall.value;
  const rescues = BOOSTERS.filter(
    (booster) => terms.boosters && stockOf(booster) > 0 && rescueMoves(run.state.value, booster).length > 0,
  );
  return (
    <Dialog
      interrupts="taps-and-keys"
      class={`stall stall-${cause}`}
      title={t().stalled}
      tone="coral"
      onClose={() => controller.setLooking(true)}
    >
      <p>{cause && t().stallCause[cause]}</p>
      {rescues.length > 0 && (
        <div class="well stall-rescues">
          <h3>{t().keepGoing}</h3>
          <div class="row">
            {rescues.map((booster) => (
              <BoosterButton
                key={booster}
                booster={booster}
                showsName
                onClick={() => controller.rescue(booster)}
              />
            ))}
          </div>
          <p class="soft">{board().boosterCost}</p>
        </div>
      )}
      {terms.ranked && <p class="soft">{board().clockRuns}</p>}
      <div class="row">
        {besideRestart}
        <Button class="grow" tone="green" icon="retry" primary onClick={controller.sitting.restart}>
          {t().restart}
        </Button>
      </div>
      {children}
    </Dialog>
  );
}
