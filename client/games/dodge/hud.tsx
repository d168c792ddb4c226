import { useComputed } from '@preact/signals';
import { STEPS_PER_S } from '../../../engine/dodge/field.ts';
import { SHIELD_STEPS, SLOW_STEPS } from '../../../engine/dodge/rules.ts';
import {
  COMBO_SHOWN_FROM,
  COMBO_STEPS,
  hasBeatenRecord,
  multiplierTenths,
  scoreOf,
} from '../../../engine/dodge/score.ts';
import { Keys } from '../../play/action/panels.tsx';
import { ToBeat } from '../../play/challenge/to-beat.tsx';
import { PauseButton } from '../../play/play-frame.tsx';
import { dodge as t } from '../../texts/dodge.ts';
import { play as action } from '../../texts/first.ts';
import { versus } from '../../texts/park.ts';
import { formatNumber } from '../../ui/format.ts';
import type { DodgeController } from './controller.ts';
import { Emblem } from './emblem.tsx';

interface Props {
  readonly controller: DodgeController;
}

/** How long into a run the keys are named. */
const KEYS_STEPS = 4 * STEPS_PER_S;

/** What is left of a timer, in steps coarse enough that it is not rendered every frame. */
function shareLeft(steps: number, fullSteps: number): number {
  return Math.ceil((steps / fullSteps) * 50) / 50;
}

export function Hud({ controller }: Props) {
  const { loop, rival, hasBegun } = controller;
  const caption = useComputed(() => {
    const shown = controller.caption.value;
    return shown && loop.state.value.steps < shown.untilStep ? shown : undefined;
  }).value;
  const namesKeys = useComputed(
    () => loop.phase.value === 'waiting' || loop.state.value.steps < KEYS_STEPS,
  ).value;
  return (
    <>
      <div class="action-bar dodge-bar">
        <PauseButton onClick={loop.sitting.pause} />
        <Score controller={controller} />
        <div class="dodge-timers">
          <Timer controller={controller} kind="shield" fullSteps={SHIELD_STEPS} />
          <Timer controller={controller} kind="slow" fullSteps={SLOW_STEPS} />
        </div>
      </div>
      {/* Once blocks fall, a sign would hide them, so the record moves under the score. */}
      {rival && !hasBegun.value && (
        <>
          <ToBeat>{formatNumber(rival.score)}</ToBeat>
          <p class="dodge-welcome toy tone-cream">{t().sameBlocks}</p>
        </>
      )}
      {namesKeys && <Keys look="dodge-keys toy tone-cream">{t().keys}</Keys>}
      <Combo controller={controller} />
      {caption && (
        <p key={caption.untilStep} class={`dodge-caption inked dodge-${caption.tone}`} aria-hidden="true">
          {caption.text}
        </p>
      )}
    </>
  );
}

function Score({ controller: { loop, rival, hasBegun } }: Props) {
  const score = useComputed(() => formatNumber(scoreOf(loop.state.value)));
  const isBest = useComputed(() => hasBeatenRecord(loop.state.value)).value;
  const record = useComputed(() => loop.state.value.record).value;
  return (
    <div class="dodge-score inked" data-best={isBest}>
      <span class="visually-hidden">{t().score}</span>
      <p>{score}</p>
      {rival && hasBegun.value && <small>{`${versus().friend} ${formatNumber(rival.score)}`}</small>}
      {!rival && record !== undefined && (
        <small>{isBest ? action().newBest : action().best(formatNumber(record))}</small>
      )}
    </div>
  );
}

function Combo({ controller: { loop } }: Props) {
  const combo = useComputed(() => loop.state.value.combo).value;
  const left = useComputed(() => shareLeft(loop.state.value.comboSteps, COMBO_STEPS)).value;
  if (combo < COMBO_SHOWN_FROM) return null;
  return (
    <p key={combo} class="dodge-combo inked" style={{ '--left': left }}>
      {t().combo(combo)} <span>×{(multiplierTenths(combo) / 10).toFixed(1)}</span>
    </p>
  );
}

interface TimerProps extends Props {
  readonly kind: 'shield' | 'slow';
  readonly fullSteps: number;
}

function Timer({ controller: { loop }, kind, fullSteps }: TimerProps) {
  const left = useComputed(() => shareLeft(loop.state.value[`${kind}Steps`], fullSteps)).value;
  if (left === 0) return null;
  return (
    <span class="dodge-timer" role="img" aria-label={t().items[kind]} style={{ '--left': left }}>
      <Emblem of={kind} />
    </span>
  );
}
