import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { formatMove } from '../../../../../engine/park/moves.ts';
import { useCommands } from '../../../../platform/input/commands.ts';
import { holdRelease } from '../../../../platform/offline/release.ts';
import { goBackToRestart } from '../../../../play/result-address.ts';
import { common, play } from '../../../../texts/first.ts';
import { coach as t } from '../../../../texts/park.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { useScreen } from '../../../../ui/controls/screen.tsx';
import { Spinner } from '../../../../ui/controls/spinner.tsx';
import { goBack, interceptBack, navigate } from '../../../../ui/navigation.ts';
import { FailedScreen, NoticeScreen } from '../../../../ui/notice-screen.tsx';
import { BayMeter } from '../../board/marks/bay-meter.tsx';
import { HudTitle } from '../../board/play/hud.tsx';
import { Planning } from '../../board/play/planning.tsx';
import { RideButtons } from '../../board/play/ride-buttons.tsx';
import { useParkView } from '../../board/play/use-park-view.ts';
import { Coach } from './coach.ts';
import { type Line, lineOf } from './line.ts';
import { PracticePanel } from './practice-panel.tsx';
import { ReviewPanel } from './review-panel.tsx';
import { type ReviewSubject, reviewed } from './subject.ts';
import '../../board/play/play.css';
import './coach.css';

export function ReviewScreen() {
  const [subject] = useState(reviewed.read);
  const [line] = useState(() => subject && lineOf(subject.puzzle, subject.moves));
  if (subject && line?.ok)
    return <Review subject={subject} line={placed(line.value, subject.practice && subject.at)} />;
  return (
    <NoticeScreen title={t().nothing} text={t().nothingBody}>
      <Button tone="green" icon="map" href="/map" replace primary>
        {play().map}
      </Button>
    </NoticeScreen>
  );
}

function practiceOf({ puzzle, practice }: ReviewSubject): Line | undefined {
  const line = practice && lineOf(puzzle, practice.moves);
  return practice && line?.ok ? placed(line.value, practice.at) : undefined;
}

function placed(line: Line, at = 0): Line {
  return { ...line, at: Math.min(at, line.moves.length) };
}

function Review({ subject, line }: { readonly subject: ReviewSubject; readonly line: Line }) {
  const { title, puzzle, zone, play } = subject;
  const [coach] = useState(() => new Coach(puzzle, line, practiceOf(subject)));
  useLayoutEffect(() => coach.connect(), [coach]);
  useEffect(holdRelease, []);
  const [state, view, isPractising] = [coach.state.value, coach.view.value, coach.isPractising.value];
  const practised = coach.practice.value;
  useLayoutEffect(() => {
    const practice = practised && { moves: practised.moves.map(formatMove).join(' '), at: practised.at };
    reviewed.write({ ...subject, practice, at: coach.run.peek().at });
  }, [subject, practised]);
  useEffect(() => (isPractising ? interceptBack(coach.stopPractising) : undefined), [coach, isPractising]);
  const main = useScreen<HTMLElement>(`${t().review} · ${title}`);
  const { host, frame, failure } = useParkView({
    zone,
    extraBay: false,
    currentState: () => coach.state.peek(),
    onGesture: coach.onGesture,
    onView: (made) => {
      coach.view.value = made;
    },
  });

  useCommands((command) => {
    if (command.type !== 'cancel') return false;
    if (isPractising) coach.stopPractising();
    else goBack('/');
    return true;
  });

  const retry =
    play &&
    (() => (play.key ? goBackToRestart(play.key, play.href) : navigate(play.href, { replace: true })));

  if (failure) return <FailedScreen />;
  return (
    <main
      ref={main}
      class="play coach"
      tabIndex={-1}
      data-zone={zone}
      data-coach={isPractising ? 'practice' : 'review'}
    >
      <div ref={host} class="play-host" />
      <header class="hud">
        <Button size="small" icon="back" label={common().back} onClick={() => goBack('/')} />
        <HudTitle text={title} tone={isPractising ? 'green' : 'blue'} />
        <BayMeter
          peak={state.peak}
          target={puzzle.target}
          bays={state.bays.length}
          isBoosted={state.boostersUsed.length > 0}
        />
      </header>
      <div ref={frame} class="play-frame">
        {!view && <Spinner />}
      </div>
      {view && isPractising && (
        <RideButtons
          state={state}
          view={view}
          guided={coach.advice.value}
          onMove={coach.move}
          onGesture={coach.onGesture}
        />
      )}
      {view && <Planning state={state} view={view} />}
      <section
        class="coach-panel toy tone-cream"
        data-scrolls
        aria-label={isPractising ? t().practice : t().review}
      >
        {isPractising ? <PracticePanel coach={coach} onRetry={retry} /> : <ReviewPanel coach={coach} />}
      </section>
      <p class="visually-hidden" role="log" aria-live="polite">
        {coach.spoken.value}
      </p>
    </main>
  );
}
