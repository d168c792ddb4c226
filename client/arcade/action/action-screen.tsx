import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useCommands } from '../../platform/input/commands.ts';
import { holdRelease } from '../../platform/offline/release.ts';
import { goBack } from '../../shell/navigation.ts';
import { usePauseTriggers } from '../../shell/pause.ts';
import { useScreen } from '../../shell/ui/screen.tsx';
import type { Session } from './session.ts';
import './action.css';

/** The one pointer that plays: the latest to go down. */
export interface Touches {
  down(event: PointerEvent): void;
  move(event: PointerEvent): void;
  /** `event.type` tells a release from a `pointercancel`. */
  up?(event: PointerEvent): void;
}

interface Props<State, Input, Event> {
  readonly session: Session<State, Input, Event>;
  readonly title: string;
  /** How it is played, for screen readers. */
  readonly label: string;
  readonly class: string;
  readonly touches: Touches;
  readonly children: ComponentChildren;
}

/** A game's canvas, filling the screen under its children. */
export function ActionScreen<State, Input, Event>(props: Props<State, Input, Event>) {
  const { session, touches } = props;
  const phase = session.phase.value;
  const isRunning = phase === 'playing' || phase === 'waiting';
  const main = useScreen<HTMLElement>(props.title);
  const canvas = useRef<HTMLCanvasElement>(null);
  const pointerId = useRef<number>();

  useLayoutEffect(() => (canvas.current ? session.connect(canvas.current) : undefined), [session]);
  useEffect(holdRelease, []);
  useLayoutEffect(() => {
    // Space must play, not press whichever button last had the focus.
    const selector = phase === 'playing' ? '.action-canvas' : ':scope > :not(dialog) [data-primary]';
    main.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }, [phase]);

  useCommands(({ type }) => {
    if (phase === 'title' && type === 'cancel') {
      goBack('/arcade');
      return true;
    }
    // In play these are held controls, and must not move the focus or press a button.
    return (phase === 'playing' || phase === 'ending') && (type === 'direction' || type === 'confirm');
  });
  usePauseTriggers(isRunning, session.pause);

  const onDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    pointerId.current = event.pointerId;
    canvas.current?.setPointerCapture(event.pointerId);
    touches.down(event);
  };
  const onUp = (event: PointerEvent): void => {
    if (event.pointerId !== pointerId.current) return;
    pointerId.current = undefined;
    touches.up?.(event);
  };

  return (
    <main ref={main} class={`action ${props.class}`} tabIndex={-1} data-phase={phase}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: only this role makes a screen reader pass held keys through */}
      <canvas
        ref={canvas}
        class="action-canvas"
        role="application"
        aria-label={props.label}
        tabIndex={isRunning ? 0 : -1}
        onPointerDown={onDown}
        onPointerMove={(event) => event.pointerId === pointerId.current && touches.move(event)}
        onPointerUp={onUp}
        onPointerCancel={onUp}
        onContextMenu={(event) => event.preventDefault()}
      />
      {props.children}
      <Spoken session={session} />
    </main>
  );
}

function Spoken<State, Input, Event>({ session }: Pick<Props<State, Input, Event>, 'session'>) {
  const { text, count } = session.spoken.value;
  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      <p key={count}>{text}</p>
    </div>
  );
}
