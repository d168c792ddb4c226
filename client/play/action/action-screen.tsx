import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Command } from '../../platform/input/commands.ts';
import { common } from '../../texts/first.ts';
import { Button } from '../../ui/controls/button.tsx';
import { PlayFrame, type PlayFrameProps } from '../play-frame.tsx';
import type { ActionLoop } from './action-loop.ts';
import './action.css';

/** Hears every pointer that goes down on the field, until it lifts. */
export interface Touches {
  down(event: PointerEvent): void;
  move(event: PointerEvent): void;
  /** `event.type` tells a release from a `pointercancel`. */
  up?(event: PointerEvent): void;
}

interface Props<State, Input, Event, Saved, Result>
  extends Pick<PlayFrameProps<Saved, Result, never>, 'title' | 'pause' | 'result'> {
  readonly loop: ActionLoop<State, Input, Event, Saved, Result>;
  /** How it is played, for screen readers. */
  readonly label: string;
  readonly class: string;
  readonly touches: Touches;
  readonly titlePanel: ComponentChildren;
  readonly hud: ComponentChildren;
  /** On the button that sets a waiting game going, if that is not to continue. */
  readonly startLabel?: string | undefined;
  readonly children?: ComponentChildren;
}

/** A game's canvas, filling the screen under its title or its score. A press on anything marked `data-field` plays. */
export function ActionScreen<State, Input, Event, Saved, Result>(
  props: Props<State, Input, Event, Saved, Result>,
) {
  const { loop, touches } = props;
  const phase = loop.phase.value;
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => (canvas.current ? loop.connect(canvas.current) : undefined), [loop]);
  useLayoutEffect(() => {
    // Space must play, not press whichever button last had the focus.
    const selector = phase === 'playing' ? '.action-canvas' : ':scope > :not(dialog) [data-primary]';
    canvas.current?.parentElement?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }, [phase]);

  // In play, keys are held controls. They must not move the focus or press a button, and R opens no question.
  const onCommand = (command: Command): boolean =>
    command.type === 'shortcut'
      ? command.code === 'KeyR'
      : (phase === 'playing' || phase === 'ending') &&
        (command.type === 'direction' || command.type === 'confirm');

  const onPointerDown = (event: PointerEvent): void => {
    const isOnField = event.target instanceof Element && event.target.closest('[data-field]');
    if (!isOnField || event.button !== 0) return;
    canvas.current?.setPointerCapture(event.pointerId);
    touches.down(event);
  };

  return (
    <PlayFrame
      sitting={loop.sitting}
      title={props.title}
      parent="/arcade"
      main={{ class: `action ${props.class}`, 'data-phase': phase, onPointerDown }}
      onCommand={onCommand}
      pause={props.pause}
      result={props.result}
    >
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: only this role makes a screen reader pass held keys through */}
      <canvas
        ref={canvas}
        class="action-canvas"
        role="application"
        aria-label={props.label}
        tabIndex={loop.sitting.isRunning.value ? 0 : -1}
        data-field
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && touches.move(event)
        }
        onPointerUp={touches.up}
        onPointerCancel={touches.up}
        onContextMenu={(event) => event.preventDefault()}
      />
      {phase === 'title' && props.titlePanel}
      {phase !== 'title' && phase !== 'result' && (
        <div class="action-hud">
          {props.hud}
          {phase === 'waiting' && (
            <Button
              class="action-continue"
              tone="green"
              size="large"
              icon="play"
              primary
              data-field
              onClick={loop.unfreeze}
            >
              {props.startLabel ?? common().resume}
            </Button>
          )}
        </div>
      )}
      {props.children}
    </PlayFrame>
  );
}
