import { useComputed } from '@preact/signals';
import { SIDES, type Side } from '../../../engine/chunkey/setup.ts';
import { STEPS_PER_S, windowS } from '../../../engine/chunkey/tuning.ts';
import { ToBeat } from '../../play/challenge/to-beat.tsx';
import { PauseButton } from '../../play/play-frame.tsx';
import { chunkey as t } from '../../texts/chunkey.ts';
import { Button } from '../../ui/controls/button.tsx';
import { GLYPHS } from '../../ui/controls/tool-glyphs.ts';
import { formatScores } from './cabinet/record.ts';
import type { ChunkeyController } from './controller.ts';
import { SIDE_COLORS } from './scene/colors.ts';
import { isForTwo, peopleIn, taskOf } from './task.ts';
import { sideName, wordLie, wordReason, wordTask, wordTell } from './words.ts';

interface Props {
  readonly controller: ChunkeyController;
}

export function TuningButton({ controller }: Props) {
  return <Button tone="cream" icon={GLYPHS.sliders} label={t().tuning} onClick={controller.toggleTuning} />;
}

export function Hud({ controller }: Props) {
  const { loop, bout } = controller;
  const standing = useComputed(() => loop.state.value.standing).value;
  const verdict = useComputed(() => loop.state.value.verdict).value;
  const isWaiting = loop.phase.value === 'waiting';
  return (
    <>
      <div class="action-bar">
        <PauseButton onClick={loop.sitting.pause} />
        <Scoreboard controller={controller} />
        {bout.isTunable ? <TuningButton controller={controller} /> : <span class="chunkey-gap" />}
      </div>
      {bout.toBeat && !verdict && <ToBeat>{formatScores(bout.toBeat.scores)}</ToBeat>}
      {verdict ? <Verdict controller={controller} /> : <Conditions controller={controller} />}
      {!isWaiting && (
        <div class="chunkey-prompts" data-two={isForTwo(standing) || undefined}>
          {peopleIn(standing).map((side) => (
            <Prompt key={side} controller={controller} side={side} />
          ))}
        </div>
      )}
    </>
  );
}

function Scoreboard({ controller: { loop } }: Props) {
  const standing = useComputed(() => loop.state.value.standing).value;
  const goal = useComputed(() => loop.state.value.round.tuning.winningScore).value;
  const { scores } = standing;
  return (
    <div class="chunkey-board">
      {SIDES.map((side) => (
        <p key={side} style={{ '--side-color': SIDE_COLORS[side] }}>
          <span>{sideName(standing, side)}</span> <b key={scores[side]}>{scores[side]}</b>
        </p>
      ))}
      <small>
        {t().firstTo(goal)}
        {standing.isTuned && ` · ${t().tunedMark}`}
      </small>
    </div>
  );
}

/** What is different about this round. A screen reader is told the same as the round begins. */
function Conditions({ controller: { loop } }: Props) {
  const lie = useComputed(() => wordLie(loop.state.value.round.lie)).value;
  const tell = useComputed(() => wordTell(loop.state.value.standing)).value;
  if (!lie && !tell) return null;
  return (
    <p class="chunkey-conditions" aria-hidden="true">
      {lie}
      {tell && <b>{tell}</b>}
    </p>
  );
}

function Verdict({ controller: { loop } }: Props) {
  const match = loop.state.peek();
  if (!match.verdict) return null;
  const { winner, points } = match.verdict;
  return (
    <p class="chunkey-verdict" aria-hidden="true">
      <b style={winner === undefined ? undefined : { color: SIDE_COLORS[winner] }}>
        {winner === undefined ? t().noPoint : `${sideName(match.standing, winner)} +${points}`}
      </b>
      {wordReason(match.verdict, match)}
    </p>
  );
}

function Prompt({ controller: { loop, usesKeys }, side }: Props & { readonly side: Side }) {
  const { standing } = loop.state.peek();
  const task = useComputed(() => taskOf(loop.state.value, side)).value;
  // Alone, the player is told of either spear.
  const isToppled = useComputed(() => {
    const { round, standing } = loop.state.value;
    return (isForTwo(standing) ? [side] : SIDES).some((each) => round.spears[each].state === 'toppled');
  }).value;
  const left = useComputed(() => {
    const { steps, tuning } = loop.state.value.round;
    return Math.max(0, 1 - steps / STEPS_PER_S / windowS(tuning)).toFixed(2);
  }).value;
  if (!task && !isToppled) return null;
  const style = { '--left': left, '--side-color': SIDE_COLORS[side], '--column': side + 1 };
  return (
    <p key={task} class="chunkey-prompt" data-task={task} style={style} aria-hidden="true">
      {task ? wordTask(standing, side, task, usesKeys.value) : t().toppled}
    </p>
  );
}
