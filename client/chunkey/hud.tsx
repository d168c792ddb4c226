import { useComputed } from '@preact/signals';
import type { Match } from '../../engine/chunkey/match.ts';
import { SIDES } from '../../engine/chunkey/round.ts';
import { STEPS_PER_S, windowS } from '../../engine/chunkey/tuning.ts';
import { PauseButton } from '../arcade/action/cards.tsx';
import { Button } from '../shell/ui/button.tsx';
import { GLYPHS } from '../shell/ui/tool-glyphs.ts';
import type { ChunkeyController } from './controller.ts';
import { SIDE_COLORS } from './scene/dusk.ts';
import { t } from './strings.ts';
import { taskOf } from './task.ts';

interface Props {
  readonly controller: ChunkeyController;
}

export function TuningButton({ controller }: Props) {
  return <Button tone="cream" icon={GLYPHS.sliders} label={t().tuning} onClick={controller.toggleTuning} />;
}

export function Hud({ controller }: Props) {
  return (
    <div class="action-hud">
      <div class="action-bar">
        <PauseButton onClick={controller.session.pause} />
        <Scoreboard controller={controller} />
        <TuningButton controller={controller} />
      </div>
      <Verdict controller={controller} />
      <Prompt controller={controller} />
    </div>
  );
}

function Scoreboard({ controller: { session } }: Props) {
  const scores = useComputed(() => session.state.value.standing.scores).value;
  const goal = useComputed(() => session.state.value.round.tuning.winningScore).value;
  return (
    <div class="chunkey-board">
      {SIDES.map((side) => (
        <p key={side} style={{ '--side-color': SIDE_COLORS[side] }}>
          <span>{t().sides[side]}</span> <b key={scores[side]}>{scores[side]}</b>
        </p>
      ))}
      <small>{t().firstTo(goal)}</small>
    </div>
  );
}

/** Why the round went as it did. */
function reasonOf({ verdict, round }: Match): string | undefined {
  if (verdict?.winner === undefined) return undefined;
  if (verdict.gapsM[verdict.winner] === 0) return t().caught;
  return verdict.points === 2 ? t().within(round.tuning.closeCm) : t().nearer;
}

function Verdict({ controller: { session } }: Props) {
  const verdict = useComputed(() => session.state.value.verdict).value;
  if (!verdict) return null;
  const { winner, points } = verdict;
  return (
    <p class="chunkey-verdict" aria-hidden="true">
      <b style={winner === undefined ? undefined : { color: SIDE_COLORS[winner] }}>
        {winner === undefined ? t().noPoint : `${t().sides[winner]} +${points}`}
      </b>
      {reasonOf(session.state.peek())}
    </p>
  );
}

function Prompt({ controller: { session, usesKeys } }: Props) {
  const task = useComputed(() => taskOf(session.state.value)).value;
  const isToppled = useComputed(() =>
    session.state.value.round.spears.some(({ state }) => state === 'toppled'),
  ).value;
  const left = useComputed(() => {
    const { steps, tuning } = session.state.value.round;
    return Math.max(0, 1 - steps / STEPS_PER_S / windowS(tuning)).toFixed(2);
  }).value;
  if (!task && !isToppled) return null;
  const isByKey = usesKeys.value && (task === 'roll' || task === 'throw');
  return (
    <p key={task} class="chunkey-prompt" data-task={task} style={{ '--left': left }} aria-hidden="true">
      {isByKey ? t().keyTasks[task] : task ? t().tasks[task] : t().toppled}
    </p>
  );
}
