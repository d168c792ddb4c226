import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { BOOSTERS } from '../../../../engine/park/pieces.ts';
import { Illustration } from '../../../gfx/illustration.tsx';
import { finishStartUp } from '../../../online/start-up.ts';
import type { Command } from '../../../platform/input/commands.ts';
import { PlayFrame } from '../../../play/play-frame.tsx';
import { Button } from '../../../ui/controls/button.tsx';
import { Spinner } from '../../../ui/controls/spinner.tsx';
import { formatTime } from '../../../ui/format.ts';
import { lazy } from '../../../ui/lazy.tsx';
import { FailedScreen } from '../../../ui/notice-screen.tsx';
import { afterFirstMoment } from '../load-scene.ts';
import { QueueButton } from '../queue/queue-button.tsx';
import type { ParkView } from '../view.ts';
import { BoosterBar } from './booster-bar.tsx';
import { PlayController } from './controller.ts';
import { Hud } from './hud.tsx';
import type { PlayMode } from './mode.ts';
import { RideButtons } from './ride-buttons.tsx';
import { StallDialog } from './stall-dialog.tsx';
import { t } from './strings.ts';
import { useParkView } from './use-park-view.ts';
import './play.css';

const loadResult = () => import('../result/result-dialog.tsx');
const loadCards = () => import('../lessons/cards-dialog.tsx');
const overPark = { loading: null, failed: <FailedScreen /> };
const ResultDialog = lazy(async () => (await loadResult()).ResultDialog, overPark);
const CardsDialog = lazy(async () => (await loadCards()).CardsDialog, overPark);

type Extra = (controller: PlayController) => ComponentChildren;

interface PlayScreenProps {
  readonly mode: PlayMode;
  /** What a way of playing adds: over the board, in the dock, and to the pause and stall dialogs. */
  readonly over?: Extra;
  readonly dock?: Extra;
  readonly whenPaused?: ComponentChildren;
  readonly whenStalled?: Extra;
}

/** Plays any puzzle, on the terms of its mode. */
export function PlayScreen({ mode, over, dock, whenPaused, whenStalled }: PlayScreenProps) {
  const [controller] = useState(() => new PlayController(mode));
  useLayoutEffect(() => controller.connect(), [controller]);
  const { run, session } = controller;
  const [phase, view] = [controller.phase.value, controller.view.value];
  const { host, frame, layout, failure } = useParkView({
    zone: mode.zone,
    extraBay: mode.boosters === true,
    currentState: () => run.state.peek(),
    onGesture: controller.onGesture,
    onView: (made) => {
      controller.view.value = made;
    },
  });

  const onCommand = (command: Command): boolean => {
    const booster = BOOSTERS.find(
      (_, index) => command.type === 'shortcut' && command.code === `Digit${index + 1}`,
    );
    if (command.type === 'cancel' && controller.aiming.peek()) controller.aim(undefined);
    else if (booster && phase === 'playing') controller.aim(booster);
    else return false;
    return true;
  };

  useEffect(() => {
    if (!view) return;
    void afterFirstMoment()
      .then(() => {
        finishStartUp();
        // Fetched now, the result can still be shown if the connection drops during the run.
        return loadResult();
      })
      .then((result) => result.prepareResult(mode))
      .catch(() => undefined);
  }, [view]);

  if (failure) return <FailedScreen text={failure === 'cannot-draw' ? t().cannotDraw : undefined} />;
  const isWaitingBehind = phase === 'result' && !run.outcome.value;
  const isCovered = phase === 'loading' || phase === 'paused' || isWaitingBehind;
  const isLooking = phase === 'playing' && controller.isLooking.value && controller.stall.value;
  return (
    <PlayFrame
      session={session}
      title={mode.title()}
      parent={mode.parent}
      main={{ class: 'play', 'data-phase': phase, 'data-covered': isCovered, 'data-zone': mode.zone }}
      onCommand={onCommand}
      pause={{
        helpHref: '/help',
        crest: <Illustration class="pause-crest" subject={{ type: 'zone', zone: mode.zone }} />,
        summary: (
          <>
            <PauseSummary controller={controller} />
            {whenPaused}
          </>
        ),
      }}
      lessons={(lessons) => (
        <CardsDialog cards={lessons} onDone={(seen) => session.endLessons(lessons, seen)} />
      )}
      result={(result) => <ResultDialog controller={controller} result={result} />}
    >
      <div ref={host} class="play-host" />
      <Hud controller={controller} />
      <div ref={frame} class="play-frame">
        {!view && <Spinner />}
      </div>
      {view && <Rides controller={controller} view={view} layout={layout} />}
      {over?.(controller)}
      {view && session.isRunning.value && <Queue controller={controller} view={view} layout={layout} />}
      <footer class="dock" data-filled={Boolean(mode.boosters || dock)}>
        {isLooking && !controller.aiming.value && (
          <Button
            class="stall-reminder"
            tone="coral"
            size="small"
            onClick={() => controller.setLooking(false)}
          >
            {t().whatNow}
          </Button>
        )}
        {mode.boosters && <BoosterBar controller={controller} />}
        {dock?.(controller)}
      </footer>
      {phase === 'stalled' && <StallDialog controller={controller}>{whenStalled?.(controller)}</StallDialog>}
    </PlayFrame>
  );
}

interface OnBoard {
  readonly controller: PlayController;
  readonly view: ParkView;
  readonly layout: number;
}

/** This and `Queue` read the state themselves, so that a move does not render the whole screen. */
function Rides({ controller, ...picture }: OnBoard) {
  return (
    <RideButtons
      {...picture}
      state={controller.run.state.value}
      aiming={controller.aiming.value}
      targets={controller.targets.value}
      guided={controller.guided.value}
      onMove={(move) => controller.move(move)}
      onGesture={controller.onGesture}
    />
  );
}

function Queue({ controller, ...picture }: OnBoard) {
  return <QueueButton {...picture} state={controller.run.state.value} />;
}

function PauseSummary({ controller: { mode, run } }: { readonly controller: PlayController }) {
  return (
    <>
      <p>
        {mode.title()} · {formatTime(run.shownMs.value)}
      </p>
      {mode.about?.()}
      {mode.ranked && <p class="soft">{t().clockRuns}</p>}
    </>
  );
}
