import { useComputed } from '@preact/signals';
import { SHIELD_STEPS, SLOW_STEPS } from '../../engine/dodge/rules.ts';
import {
  COMBO_SHOWN_FROM,
  COMBO_STEPS,
  hasBeatenRecord,
  multiplierTenths,
  scoreOf,
} from '../../engine/dodge/score.ts';
import { PauseButton } from '../arcade/action/cards.tsx';
import { t as action } from '../arcade/action/strings.ts';
import { t as menu } from '../shell/menu-strings.ts';
import { Button } from '../shell/ui/button.tsx';
import type { DodgeController } from './controller.ts';
import { Emblem } from './emblem.tsx';
import { formatScore, t } from './strings.ts';

interface Props {
  readonly controller: DodgeController;
}

/** What is left of a timer, in steps coarse enough that it is not rendered every frame. */
function shareLeft(steps: number, fullSteps: number): number {
  return Math.ceil((steps / fullSteps) * 50) / 50;
}

export function Hud({ controller }: Props) {
  const { session } = controller;
  const caption = useComputed(() => {
    const shown = controller.caption.value;
    return shown && session.state.value.steps < shown.untilStep ? shown : undefined;
  }).value;
  return (
    <div class="action-hud">
      <div class="action-bar dodge-bar">
        <PauseButton onClick={session.pause} />
        <Score controller={controller} />
        <div class="dodge-timers">
          <Timer controller={controller} kind="shield" fullSteps={SHIELD_STEPS} />
          <Timer controller={controller} kind="slow" fullSteps={SLOW_STEPS} />
        </div>
      </div>
      <Combo controller={controller} />
      {caption && (
        <p key={caption.untilStep} class={`dodge-caption inked dodge-${caption.tone}`} aria-hidden="true">
          {caption.text}
        </p>
      )}
      {session.phase.value === 'waiting' && (
        <Button
          class="dodge-continue"
          tone="green"
          size="large"
          icon="play"
          primary
          onClick={controller.resume}
        >
          {menu().resume}
        </Button>
      )}
    </div>
  );
}

function Score({ controller: { session } }: Props) {
  const score = useComputed(() => formatScore(scoreOf(session.state.value)));
  const isBest = useComputed(() => hasBeatenRecord(session.state.value)).value;
  const record = useComputed(() => session.state.value.record).value;
  return (
    <div class="dodge-score inked" data-best={isBest}>
      <span class="visually-hidden">{t().score}</span>
      <p>{score}</p>
      {record !== undefined && <small>{isBest ? action().newBest : t().best(formatScore(record))}</small>}
    </div>
  );
}

function Combo({ controller: { session } }: Props) {
  const combo = useComputed(() => session.state.value.combo).value;
  const left = useComputed(() => shareLeft(session.state.value.comboSteps, COMBO_STEPS)).value;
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

function Timer({ controller: { session }, kind, fullSteps }: TimerProps) {
  const left = useComputed(() => shareLeft(session.state.value[`${kind}Steps`], fullSteps)).value;
  if (left === 0) return null;
  return (
    <span class="dodge-timer" role="img" aria-label={t().items[kind]} style={{ '--left': left }}>
      <Emblem of={kind} />
    </span>
  );
}
