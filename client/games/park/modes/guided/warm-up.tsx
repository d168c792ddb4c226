import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { present } from '../../../../../engine/core/result.ts';
import type { Move } from '../../../../../engine/park/moves.ts';
import { applyMove, startRun } from '../../../../../engine/park/rules.ts';
import { statusOf } from '../../../../../engine/park/status.ts';
import { useCommands } from '../../../../platform/input/commands.ts';
import { holdRelease } from '../../../../platform/offline/release.ts';
import { wait } from '../../../../platform/wait.ts';
import { play, guided as t } from '../../../../texts/first.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { useScreen } from '../../../../ui/controls/screen.tsx';
import { Spinner } from '../../../../ui/controls/spinner.tsx';
import { interceptBack } from '../../../../ui/navigation.ts';
import { narrateRefusal, narrateStep } from '../../board/narration.ts';
import { HudTitle } from '../../board/play/hud.tsx';
import { Planning } from '../../board/play/planning.tsx';
import { RideButtons } from '../../board/play/ride-buttons.tsx';
import { useParkView } from '../../board/play/use-park-view.ts';
import type { Gesture, ParkView } from '../../board/view.ts';
import { markSeen } from '../../saves/lessons.ts';
import { WARM_UP } from './warm-up-boards.ts';

/** How long a cleared or stalled board stays, so that its line can be read. */
const REST_MS = { cleared: 700, stalled: 1800 };

/** Three tiny boards for a newcomer who asks for them. It records nothing but what it has taught. */
export function WarmUp({ onDone }: { readonly onDone: () => void }) {
  const [step, setStep] = useState(0);
  useEffect(holdRelease, []);
  useLayoutEffect(() => interceptBack(onDone), []);
  useCommands((command) => {
    if (command.type === 'cancel') onDone();
    return command.type === 'cancel';
  });
  const onCleared = (): void => {
    markSeen(present(WARM_UP[step]).teaches);
    if (step + 1 < WARM_UP.length) setStep(step + 1);
    else onDone();
  };
  return <WarmUpBoard key={step} step={step} onCleared={onCleared} onSkip={onDone} />;
}

interface WarmUpBoardProps {
  readonly step: number;
  readonly onCleared: () => void;
  readonly onSkip: () => void;
}

function WarmUpBoard({ step, onCleared, onSkip }: WarmUpBoardProps) {
  const { board, teaches, hand } = present(WARM_UP[step]);
  const [start] = useState(() => startRun(board).state);
  const state = useSignal(start);
  const view = useSignal<ParkView | undefined>(undefined);
  const [spoken, setSpoken] = useState('');
  const status = statusOf(state.value);
  const title = t().warmUpStep(step + 1, WARM_UP.length);
  const main = useScreen<HTMLElement>(title);

  const move = (wanted: Move): void => {
    const before = state.peek();
    const made = applyMove(before, wanted);
    setSpoken(
      made.ok ? narrateStep(before, made.value, board.bays) : narrateRefusal(before, made.error).text,
    );
    if (made.ok) {
      state.value = made.value.state;
      view.peek()?.play(made.value);
    } else view.peek()?.refuse(wanted, made.error);
  };
  const onGesture = (gesture: Gesture): void => {
    if (gesture.type === 'slide') move(gesture);
    else if (gesture.type === 'tap' && gesture.where === 'depot') move({ type: 'send', ride: gesture.ride });
  };
  const { host, frame, failure } = useParkView({
    zone: 'gate',
    extraBay: false,
    currentState: () => state.peek(),
    onGesture,
    onView: (made) => {
      view.value = made;
    },
  });

  const guided = state.value === start ? hand : null;
  useEffect(() => view.value?.point(guided), [view.value, guided]);
  // The play screen will meet the same failure, and explain it.
  useEffect(() => void (failure && onSkip()), [failure]);
  useEffect(() => {
    if (status !== 'cleared' && status !== 'stalled') return undefined;
    let isWanted = true;
    void view
      .peek()
      ?.settled()
      .then(async () => {
        await wait(REST_MS[status]);
        if (!isWanted) return;
        if (status === 'cleared') return onCleared();
        state.value = start;
        view.peek()?.show(start);
      });
    return () => {
      isWanted = false;
    };
  }, [status]);

  const outcomes: Partial<Record<typeof status, string>> = {
    cleared: t().warmUpCleared,
    stalled: t().warmUpStalled,
  };
  return (
    <main ref={main} class="play warm-up" tabIndex={-1} data-phase="warm-up" data-step={step + 1}>
      <div ref={host} class="play-host" />
      <header class="hud">
        <HudTitle text={title} tone="green" />
        <Button tone="cream" size="small" onClick={onSkip}>
          {play().skip}
        </Button>
      </header>
      <div ref={frame} class="play-frame">
        {!view.value && <Spinner />}
      </div>
      {view.value && (
        <RideButtons
          state={state.value}
          view={view.value}
          guided={guided}
          onMove={move}
          onGesture={onGesture}
        />
      )}
      {view.value && <Planning state={state.value} view={view.value} />}
      <footer class="dock" data-filled="true">
        <p class="play-bar warm-up-line toy tone-cream" role="status">
          {outcomes[status] ?? t().warmUpLines[teaches[0]]}
        </p>
      </footer>
      <p class="visually-hidden" role="log" aria-live="polite">
        {spoken}
      </p>
    </main>
  );
}
