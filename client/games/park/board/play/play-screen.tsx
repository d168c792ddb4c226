import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { BOOSTERS } from '../../../../../engine/park/pieces.ts';
import { Picture } from '../../../../gfx/picture.tsx';
import { finishStartUp } from '../../../../online/start-up.ts';
import type { Command } from '../../../../platform/input/commands.ts';
import { PlayFrame } from '../../../../play/play-frame.tsx';
import { board as t } from '../../../../texts/first.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Spinner } from '../../../../ui/controls/spinner.tsx';
import { formatTime } from '../../../../ui/format.ts';
import { lazy } from '../../../../ui/lazy.tsx';
import { FailedScreen } from '../../../../ui/notice-screen.tsx';
import { afterFirstMoment } from '../load-scene.ts';
import type { ParkView } from '../view.ts';
import { BoosterBar } from './booster-bar.tsx';
import { PlayController } from './controller.ts';
import { Hud } from './hud.tsx';
import { Planning } from './planning.tsx';
import { RideButtons } from './ride-buttons.tsx';
import type { ParkResult } from './run.ts';
import type { Terms } from './terms.ts';
import { useParkView } from './use-park-view.ts';
import './play.css';

const OVER_BOARD = { loading: null, failed: <FailedScreen /> };
const ParkLessons = lazy(
  async () => (await import('../lessons/illustrated-lesson.tsx')).ParkLessons,
  OVER_BOARD,
);
const StallDialog = lazy(async () => (await import('./stall-dialog.tsx')).StallDialog, OVER_BOARD);

type Extra = (controller: PlayController) => ComponentChildren;

/** What a way of playing adds: over the board, in the dock, and to the pause and stall dialogs. */
export interface Extras {
  readonly over?: Extra;
  readonly dock?: Extra;
  readonly whenPaused?: ComponentChildren;
  readonly whenStalled?: Extra;
}

interface PlayScreenProps extends Extras {
  readonly terms: Terms;
  readonly besideRestart: Extra;
  readonly result: (controller: PlayController, result: ParkResult) => ComponentChildren;
  /** Fetches the result's code once the board is drawn, so that it can be shown if the connection drops during the run. */
  readonly prepare: () => Promise<unknown>;
}

/** Plays any puzzle on the terms that it is given. */
export function PlayScreen(props: PlayScreenProps) {
  const { terms, over, dock, whenPaused, whenStalled } = props;
  const [controller] = useState(() => new PlayController(terms));
  useLayoutEffect(() => controller.connect(), [controller]);
  const { run, sitting } = controller;
  const [phase, view] = [controller.phase.value, controller.view.value];
  const { host, frame, failure } = useParkView({
    zone: terms.zone,
    extraBay: terms.boosters === true,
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
      .then(finishStartUp)
      .then(() => Promise.all([StallDialog.preload(), props.prepare()]))
      .catch(() => undefined);
  }, [view]);

  if (failure) return <FailedScreen text={failure === 'cannot-draw' ? t().cannotDraw : undefined} />;
  const isWaitingBehind = phase === 'result' && !run.outcome.value;
  const isCovered = phase === 'loading' || phase === 'paused' || isWaitingBehind;
  const isLooking = phase === 'playing' && controller.isLooking.value && controller.stall.value;
  return (
    <PlayFrame
      sitting={sitting}
      title={terms.title()}
      parent={terms.parent}
      main={{ class: 'play', 'data-phase': phase, 'data-covered': isCovered, 'data-zone': terms.zone }}
      onCommand={onCommand}
      pause={{
        helpHref: '/help',
        crest: <Picture class="pause-crest" of={PICTURES.zones[terms.zone]} />,
        summary: (
          <>
            <PauseSummary controller={controller} />
            {whenPaused}
          </>
        ),
      }}
      lessons={(lessons) => (
        <ParkLessons lessons={lessons} onDone={(seen) => sitting.endLessons(lessons, seen)} />
      )}
      result={(result) => props.result(controller, result)}
    >
      <div ref={host} class="play-host" />
      <Hud controller={controller} />
      <div ref={frame} class="play-frame">
        {!view && <Spinner />}
      </div>
      {view && <Rides controller={controller} view={view} />}
      {over?.(controller)}
      {view && sitting.isRunning.value && <Aids controller={controller} view={view} />}
      <footer class="dock" data-filled={Boolean(terms.boosters || dock)}>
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
        {terms.boosters && <BoosterBar controller={controller} />}
        {dock?.(controller)}
      </footer>
      {phase === 'stalled' && (
        <StallDialog controller={controller} besideRestart={props.besideRestart(controller)}>
          {whenStalled?.(controller)}
        </StallDialog>
      )}
    </PlayFrame>
  );
}

interface OnBoard {
  readonly controller: PlayController;
  readonly view: ParkView;
}

/** This and `Aids` read the state themselves, so that a move does not render the whole screen. */
function Rides({ controller, view }: OnBoard) {
  return (
    <RideButtons
      view={view}
      state={controller.run.state.value}
      aiming={controller.aiming.value}
      targets={controller.targets.value}
      guided={controller.guided.value}
      onMove={(move) => controller.move(move)}
      onGesture={controller.onGesture}
    />
  );
}

function Aids({ controller: { run, aiming, guided, stall }, view }: OnBoard) {
  return (
    <Planning
      view={view}
      state={run.state.value}
      aiming={aiming.value}
      mayTeach={!guided.value && !stall.value}
    />
  );
}

function PauseSummary({ controller: { terms, run } }: { readonly controller: PlayController }) {
  return (
    <>
      <p>
        {terms.title()} · {formatTime(run.shownMs.value)}
      </p>
      {terms.about?.()}
      {terms.ranked && <p class="soft">{t().clockRuns}</p>}
    </>
  );
}
