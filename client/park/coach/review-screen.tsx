import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { formatMove } from '../../../engine/park/moves.ts';
import { useCommands } from '../../platform/input/commands.ts';
import { holdRelease } from '../../platform/offline/release.ts';
import { goBack, interceptBack } from '../../shell/navigation.ts';
import { FailedScreen, NoticeScreen } from '../../shell/notice-screen.tsx';
import { t as shell } from '../../shell/strings.ts';
import { Button } from '../../shell/ui/button.tsx';
import { useScreen } from '../../shell/ui/screen.tsx';
import { Spinner } from '../../shell/ui/spinner.tsx';
import { BayMeter } from '../play/bay-meter.tsx';
import { HudTitle } from '../play/hud-title.tsx';
import { RideButtons } from '../play/ride-buttons.tsx';
import { useParkView } from '../play/use-park-view.ts';
import { names } from '../strings.ts';
import { type Line, lineOf } from './line.ts';
import { PracticePanel } from './practice-panel.tsx';
import { ReviewPanel } from './review-panel.tsx';
import { CoachSession } from './session.ts';
import { t } from './strings.ts';
import { type ReviewSubject, reviewed } from './subject.ts';
import '../play/play.css';
import './coach.css';

export function ReviewScreen() {
  const [subject] = useState(reviewed.read);
  const [line] = useState(() => subject && lineOf(subject.puzzle, subject.moves));
  if (subject && line?.ok) return <Coach subject={subject} line={line.value} />;
  return (
    <NoticeScreen title={t().nothing} text={t().nothingBody}>
      <Button tone="green" icon="map" href="/map" replace primary>
        {names().map}
      </Button>
    </NoticeScreen>
  );
}

function practiceOf({ puzzle, practice }: ReviewSubject): Line | undefined {
  const line = practice && lineOf(puzzle, practice.moves);
  return practice && line?.ok ? { ...line.value, at: practice.at } : undefined;
}

function Coach({ subject, line }: { readonly subject: ReviewSubject; readonly line: Line }) {
  const { title, puzzle, zone } = subject;
  const [session] = useState(() => new CoachSession(puzzle, line, practiceOf(subject)));
  useLayoutEffect(() => session.connect(), [session]);
  useEffect(holdRelease, []);
  const [state, view, isPractising] = [session.state.value, session.view.value, session.isPractising.value];
  const practised = session.practice.value;
  useLayoutEffect(() => {
    const practice = practised && { moves: practised.moves.map(formatMove).join(' '), at: practised.at };
    reviewed.write({ ...subject, practice });
  }, [subject, practised]);
  useEffect(
    () => (isPractising ? interceptBack(session.stopPractising) : undefined),
    [session, isPractising],
  );
  const main = useScreen<HTMLElement>(`${t().review} · ${title}`);
  const { host, frame, layout, failure } = useParkView({
    zone,
    extraBay: false,
    currentState: () => session.state.peek(),
    onGesture: session.onGesture,
    onView: (made) => {
      session.view.value = made;
    },
  });

  useCommands((command) => {
    if (command.type !== 'cancel') return false;
    if (isPractising) session.stopPractising();
    else goBack('/');
    return true;
  });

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
        <Button size="small" icon="back" label={shell().back} onClick={() => goBack('/')} />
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
          layout={layout}
          guided={session.advice.value}
          onMove={session.move}
          onGesture={session.onGesture}
        />
      )}
      <section class="coach-panel toy tone-cream" aria-label={isPractising ? t().practice : t().review}>
        {isPractising ? <PracticePanel session={session} /> : <ReviewPanel session={session} />}
      </section>
      <p class="visually-hidden" role="log" aria-live="polite">
        {session.spoken.value}
      </p>
    </main>
  );
}
