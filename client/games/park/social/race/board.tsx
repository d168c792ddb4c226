import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { zoneOfEndless } from '../../../../../engine/park/endless/name.ts';
import { guestsOf, seatedIn } from '../../../../../engine/park/race/actions.ts';
import type { RoomView, RoundView } from '../../../../../engine/park/race/protocol.ts';
import { isCleared } from '../../../../../engine/park/state.ts';
import { playSound } from '../../../../platform/audio/sound.ts';
import { useCommands } from '../../../../platform/input/commands.ts';
import { StartOverDialog } from '../../../../play/play-frame.tsx';
import { common } from '../../../../texts/first.ts';
import { race as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Dialog } from '../../../../ui/controls/dialog.tsx';
import { useScreen } from '../../../../ui/controls/screen.tsx';
import { Spinner } from '../../../../ui/controls/spinner.tsx';
import { interceptBack } from '../../../../ui/navigation.ts';
import { FailedScreen } from '../../../../ui/notice-screen.tsx';
import { VolumeSliders } from '../../../../ui/volume-sliders.tsx';
import { HudTitle } from '../../board/play/hud.tsx';
import { Planning } from '../../board/play/planning.tsx';
import { RideButtons } from '../../board/play/ride-buttons.tsx';
import { useParkView } from '../../board/play/use-park-view.ts';
import { STALL } from '../../board/sounds.ts';
import { TipBubble } from '../../modes/guided/tip-bubble.tsx';
import { TimeLeft } from './clock.tsx';
import type { OwnRun } from './own-run.ts';
import type { Race } from './race.ts';
import { RivalChips } from './rivals.tsx';
import { News } from './room-parts.tsx';
import '../../board/play/play.css';
import '../../modes/guided/guided.css';

interface BoardProps {
  readonly race: Race;
  readonly room: RoomView;
  readonly round: RoundView;
  readonly run: OwnRun;
}

const MENU = { line: 'M5 6.5h14M5 12h14M5 17.5h14' };

/** One's own board. A race has no pause, so this stands outside `Sitting`, and nothing covers it unasked. */
export function Board({ race, room, round, run }: BoardProps) {
  const [dialog, setDialog] = useState<'menu' | 'restart'>();
  const [state, view, stall] = [run.state.value, run.view.value, run.stall.value];
  const phase = !view ? 'loading' : isCleared(state) ? 'clearing' : stall ? 'stalled' : 'playing';
  const zone = zoneOfEndless(round.board);
  const main = useScreen<HTMLElement>(t().round(round.number));
  const { host, frame, failure } = useParkView({
    zone,
    extraBay: false,
    currentState: () => run.state.peek(),
    onGesture: run.onGesture,
    onView: (made) => {
      run.view.value = made;
    },
  });

  const close = (): void => setDialog(undefined);
  const askToRestart = (): void => (run.isUnderWay && !stall ? setDialog('restart') : run.restart());
  useLayoutEffect(() => run.counts.connect(), [run]);
  useLayoutEffect(() => interceptBack(() => setDialog('menu')), []);
  useLayoutEffect(() => {
    if (view) main.current?.querySelector<HTMLElement>('[data-primary]')?.focus();
  }, [view]);
  useEffect(() => {
    if (!stall) return;
    playSound(STALL);
    race.say(`${race.spoken.peek().text} ${t().stalledRestart}`);
  }, [stall]);
  useCommands((command) => {
    if (command.type === 'cancel' || command.type === 'pause') setDialog('menu');
    else if (command.type === 'shortcut' && command.code === 'KeyR') askToRestart();
    else return false;
    return true;
  });

  if (failure) return <FailedScreen />;
  return (
    <main
      ref={main}
      class="play race-board"
      tabIndex={-1}
      data-zone={zone}
      data-phase={phase}
      data-race="board"
    >
      <div ref={host} class="play-host" />
      <header class="hud">
        <Button size="small" icon={MENU} label={t().menu} onClick={() => setDialog('menu')} />
        <HudTitle text={t().seated(seatedIn(state), guestsOf(round.puzzle))} tone="green" />
        <TimeLeft race={race} round={round} />
        <Button size="small" icon="retry" label={common().restart} onClick={askToRestart} />
      </header>
      <div ref={frame} class="play-frame">
        {!view && <Spinner />}
      </div>
      {view && (
        <>
          <RideButtons state={state} view={view} onMove={run.move} onGesture={run.onGesture} />
          <TipBubble
            controller={{
              run,
              sitting: race,
              lastAttempt: run.lastAttempt,
              view: run.view,
              phase: { value: phase },
            }}
          />
          <Planning state={state} view={view} mayTeach={phase === 'playing'} />
        </>
      )}
      <footer class="dock" data-filled="true">
        {stall && (
          <Button class="stall-reminder" tone="coral" icon="retry" onClick={run.restart}>
            {t().stalledRestart}
          </Button>
        )}
        <RivalChips room={room} round={round} you={race.you.value} />
      </footer>
      <News race={race} />
      {dialog === 'restart' && (
        <StartOverDialog
          onClose={close}
          onConfirm={() => {
            close();
            run.restart();
          }}
        />
      )}
      {dialog === 'menu' && (
        <Dialog title={t().round(round.number)} onClose={close}>
          <p>{t().noPause}</p>
          <Button tone="green" size="large" icon="play" primary onClick={close}>
            {t().keepRacing}
          </Button>
          <Button tone="coral" icon="flag" onClick={() => race.ask({ type: 'give-up', round: round.number })}>
            {t().giveUp}
          </Button>
          <div class="well">
            <VolumeSliders compact />
          </div>
        </Dialog>
      )}
    </main>
  );
}
