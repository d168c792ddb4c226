import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { BOOSTERS } from '../../../engine/park/pieces.ts';
import { Illustration } from '../../gfx/illustration.tsx';
import { useCommands } from '../../platform/input/commands.ts';
import { holdRelease } from '../../platform/offline/release.ts';
import { formatTime } from '../../shell/format.ts';
import { lazy } from '../../shell/lazy.tsx';
import { navigate } from '../../shell/navigation.ts';
import { FailedScreen } from '../../shell/notice-screen.tsx';
import { usePauseTriggers } from '../../shell/pause.ts';
import { PauseDialog } from '../../shell/pause-dialog.tsx';
import { Button } from '../../shell/ui/button.tsx';
import { useScreen } from '../../shell/ui/screen.tsx';
import { Spinner } from '../../shell/ui/spinner.tsx';
import { finishStartUp } from '../../start-up.ts';
import { namesResult, playAddress, resultAddress } from '../result-address.ts';
import { BoosterBar } from './booster-bar.tsx';
import { PlayController } from './controller.ts';
import { Hud } from './hud.tsx';
import type { PlayMode } from './mode.ts';
import { RecordToBeat } from './record.tsx';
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
const Demonstration = lazy(async () => (await import('../lessons/demonstration.tsx')).Demonstration);

/** Plays any puzzle, on the terms of its mode. */
export function PlayScreen({ mode }: { readonly mode: PlayMode }) {
  const [controller] = useState(() => new PlayController(mode, { showResult: namesResult(location.hash) }));
  useLayoutEffect(() => controller.connect(), [controller]);
  useEffect(holdRelease, []);

  const isCleared = controller.run.outcome.value !== undefined;
  useLayoutEffect(() => {
    if (isCleared === namesResult(location.href)) return;
    navigate((isCleared ? resultAddress : playAddress)(location.href), { replace: true });
  }, [isCleared]);

  if (!isCleared && controller.lessons.value.includes('demonstration')) {
    return <Demonstration rival={mode.rival} onDone={() => controller.endLessons(['demonstration'])} />;
  }
  return <Park controller={controller} />;
}

function Park({ controller }: { readonly controller: PlayController }) {
  const { mode, run } = controller;
  const [phase, view, spoken] = [controller.phase.value, controller.view.value, controller.spoken.value];
  const main = useScreen<HTMLElement>(mode.title());
  const { host, frame, layout, failure } = useParkView({
    zone: mode.zone,
    extraBay: mode.boosters === true,
    currentState: () => run.state.peek(),
    onGesture: controller.onGesture,
    onView: (made) => {
      controller.view.value = made;
    },
  });

  // These come before the pause triggers, so that Escape puts a booster down before it pauses.
  useCommands((command) => {
    if (command.type === 'cancel' && controller.aiming.peek()) controller.aim(undefined);
    else if (command.type !== 'shortcut' || phase !== 'playing') return false;
    else if (command.code === 'KeyR') controller.restart();
    else {
      const booster = BOOSTERS.find((_, index) => command.code === `Digit${index + 1}`);
      if (!booster) return false;
      controller.aim(booster);
    }
    return true;
  });
  usePauseTriggers(controller.isRunning.value, controller.pause);

  useEffect(() => {
    if (!view) return;
    finishStartUp();
    // Fetched now, the result can still be shown if the connection drops during the run.
    loadResult().catch(() => undefined);
  }, [view]);

  if (failure) return <FailedScreen text={failure === 'cannot-draw' ? t().cannotDraw : undefined} />;
  const isCovered = phase === 'loading' || phase === 'paused' || (phase === 'lessons' && !mode.boosters);
  const isLooking = phase === 'playing' && controller.isLooking.value && controller.stall.value;
  return (
    <main
      ref={main}
      class="play"
      tabIndex={-1}
      data-phase={phase}
      data-covered={isCovered}
      data-zone={mode.zone}
    >
      <div ref={host} class="play-host" />
      <Hud controller={controller} />
      <div ref={frame} class="play-frame">
        {!view && <Spinner />}
      </div>
      {view && (
        <RideButtons
          state={run.state.value}
          view={view}
          layout={layout}
          aiming={controller.aiming.value}
          targets={controller.targets.value}
          guided={controller.guided.value}
          onMove={(move) => controller.move(move)}
          onGesture={controller.onGesture}
        />
      )}
      <div class="dock" data-filled={Boolean(mode.boosters || mode.rival)}>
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
        {mode.rival && <RecordToBeat rival={mode.rival} />}
      </div>
      <div class="visually-hidden" role="log" aria-live="polite">
        <p key={spoken.count}>{spoken.text}</p>
      </div>
      <PhaseDialog controller={controller} />
    </main>
  );
}

function PhaseDialog({ controller }: { readonly controller: PlayController }) {
  const { mode, run } = controller;
  switch (controller.phase.value) {
    case 'lessons': {
      const cards = controller.lessons.value.filter((lesson) => lesson !== 'demonstration');
      return <CardsDialog cards={cards} cover={!mode.boosters} onDone={() => controller.endLessons(cards)} />;
    }
    case 'paused':
      return (
        <PauseDialog
          parent={mode.parent}
          helpHref="/help"
          crest={<Illustration class="pause-crest" subject={{ type: 'zone', zone: mode.zone }} />}
          onResume={controller.resume}
          onRestart={controller.restart}
        >
          <p>
            {mode.title()} · {formatTime(run.shownMs.value)}
          </p>
          {mode.ranked && <p class="soft">{t().clockRuns}</p>}
        </PauseDialog>
      );
    case 'stalled':
      return <StallDialog controller={controller} />;
    case 'result':
      return <ResultDialog mode={mode} run={run} onRetry={controller.restart} />;
    default:
      return null;
  }
}
