import { useLayoutEffect, useRef } from 'preact/hooks';
import { BOOSTER_ICONS } from '../../../../../art/figures/boosters.ts';
import { BOOSTERS, type Booster } from '../../../../../engine/park/pieces.ts';
import { BakedPicture } from '../../../../gfx/baked-picture.tsx';
import { common, park as names, board as t } from '../../../../texts/first.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { stockOf } from '../../saves/totals.ts';
import type { PlayController } from './controller.ts';
import './boosters.css';

interface BoosterButtonProps {
  readonly booster: Booster;
  readonly showsName?: boolean;
  readonly onClick: () => void;
}

/**
 * It stays pressable when none is left, so that it can say how to get more. Its icon is baked with the board, since a
 * file would have to come before the first move.
 */
export function BoosterButton({ booster, showsName, onClick }: BoosterButtonProps) {
  const [name, stock] = [names().boosters[booster], stockOf(booster)];
  return (
    <Button
      class={`booster ${stock === 0 ? 'booster-empty' : ''}`}
      tone="cream"
      label={t().booster(name, stock)}
      onClick={onClick}
    >
      <BakedPicture of={BOOSTER_ICONS[booster]} />
      {showsName && name}
      <span key={stock} class="badge inked tone-blue" data-stock={stock} />
    </Button>
  );
}

export function BoosterBar({ controller }: { readonly controller: PlayController }) {
  const aiming = controller.aiming.value;
  return (
    <>
      <fieldset class="boosters" aria-label={t().boosters} hidden={aiming !== undefined}>
        {BOOSTERS.map((booster) => (
          <BoosterButton key={booster} booster={booster} onClick={() => controller.aim(booster)} />
        ))}
      </fieldset>
      {aiming && <AimingBar key={aiming} controller={controller} booster={aiming} />}
    </>
  );
}

/** Even the bay, which needs no aiming, asks first: a slip of the thumb would cost two stars. */
function AimingBar({
  controller,
  booster,
}: {
  readonly controller: PlayController;
  readonly booster: Booster;
}) {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => bar.current?.querySelector<HTMLElement>('[data-primary]')?.focus(), []);
  return (
    <div ref={bar} class="play-bar aiming toy tone-cream">
      <BakedPicture of={BOOSTER_ICONS[booster]} />
      <div class="grow">
        <p>{t().aim[booster]}</p>
        <p class="soft">{controller.terms.stake?.() ? t().boosterCostsFirstTry : t().boosterCost}</p>
      </div>
      {booster === 'bay' && (
        <Button
          tone="green"
          size="small"
          icon="check"
          label={t().open}
          primary
          onClick={() => controller.move({ type: 'bay' })}
        />
      )}
      <Button
        tone="coral"
        size="small"
        icon="close"
        label={common().cancel}
        onClick={() => controller.aim(undefined)}
      />
    </div>
  );
}
