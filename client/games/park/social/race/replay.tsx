import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Shown } from '../../../../../engine/park/avatar.ts';
import { zoneOfEndless } from '../../../../../engine/park/endless/name.ts';
import type { RoundView } from '../../../../../engine/park/race/protocol.ts';
import { Avatar } from '../../../../online/guest.tsx';
import { PlayerName } from '../../../../online/player-name.tsx';
import { useCommands } from '../../../../platform/input/commands.ts';
import { wait } from '../../../../platform/wait.ts';
import { common } from '../../../../texts/first.ts';
import { race as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { useScreen } from '../../../../ui/controls/screen.tsx';
import { Spinner } from '../../../../ui/controls/spinner.tsx';
import { interceptBack } from '../../../../ui/navigation.ts';
import { FailedScreen } from '../../../../ui/notice-screen.tsx';
import { narrateStep } from '../../board/narration.ts';
import { HudTitle } from '../../board/play/hud.tsx';
import { useParkView } from '../../board/play/use-park-view.ts';
import type { ParkView } from '../../board/view.ts';
import { currentStep, type Line } from '../../modes/review/line.ts';

/** Long enough to see a move even when motion is reduced, and it takes no time. */
const BEAT_MS = 700;

interface ReplayProps {
  readonly round: RoundView;
  readonly winner: Shown;
  readonly line: Line;
  readonly onClose: () => void;
}

/** The winning run, played through. It stays on the room's screen, so that a rematch can start at any moment. */
export function Replay({ round, winner, line, onClose }: ReplayProps) {
  const [view, setView] = useState<ParkView>();
  const [at, setAt] = useState(0);
  const stepAt = (move: number) => currentStep({ ...line, at: move });
  const shown = useRef(stepAt(0).state);
  shown.current = stepAt(at).state;
  const zone = zoneOfEndless(round.board);
  const main = useScreen<HTMLElement>(t().winningRun);
  const { host, frame, failure } = useParkView({
    zone,
    extraBay: false,
    currentState: () => shown.current,
    onGesture: () => {},
    onView: setView,
  });

  useEffect(() => {
    if (!view || at === line.moves.length) return undefined;
    let isWanted = true;
    void Promise.all([view.settled(), wait(BEAT_MS)]).then(() => {
      if (!isWanted) return;
      view.play(stepAt(at + 1));
      setAt(at + 1);
    });
    return () => {
      isWanted = false;
    };
  }, [view, at]);
  useLayoutEffect(() => interceptBack(onClose), []);
  useCommands((command) => {
    if (command.type === 'cancel') onClose();
    return command.type === 'cancel';
  });

  function again(): void {
    view?.show(stepAt(0).state);
    setAt(0);
  }

  if (failure) return <FailedScreen />;
  return (
    <main ref={main} class="play" tabIndex={-1} data-zone={zone} data-race="replay">
      <div ref={host} class="play-host" />
      <header class="hud">
        <Button size="small" icon="back" label={common().back} primary onClick={onClose} />
        <HudTitle text={t().winningRun} tone="gold" />
        <Button size="small" icon="retry" label={t().fromTheStart} onClick={again} />
      </header>
      <div ref={frame} class="play-frame">
        {!view && <Spinner />}
      </div>
      <footer class="dock" data-filled="true">
        <div class="play-bar race-replay toy tone-cream">
          <Avatar of={winner} />
          <PlayerName name={winner.name} />
          <span>{t().move(at, line.moves.length)}</span>
        </div>
      </footer>
      <p class="visually-hidden" role="log" aria-live="polite">
        {at > 0 && narrateStep(stepAt(at - 1).state, stepAt(at), round.puzzle.bays)}
      </p>
    </main>
  );
}
