import type { ComponentChildren, HTMLAttributes } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { type Command, useCommands } from '../platform/input/commands.ts';
import { steerFocus } from '../platform/input/focus.ts';
import { holdRelease } from '../platform/offline/release.ts';
import { play as t } from '../texts/first.ts';
import { Button } from '../ui/controls/button.tsx';
import { ConfirmDialog, type ConfirmDialogProps } from '../ui/controls/confirm-dialog.tsx';
import { useScreen } from '../ui/controls/screen.tsx';
import { goBack, interceptBack } from '../ui/navigation.ts';
import { PauseDialog, type PauseLook } from './pause-dialog.tsx';
import { showInAddress } from './result-address.ts';
import type { Sitting } from './sitting.ts';

export interface PlayFrameProps<Saved, Result, Lesson> {
  readonly sitting: Sitting<Saved, Result, Lesson>;
  readonly title: string;
  /** Where leaving leads when the game was opened on this screen. */
  readonly parent: string;
  readonly main: HTMLAttributes<HTMLElement> & { readonly [data: `data-${string}`]: unknown };
  /** Hears a key or a gamepad's button first, and returns whether it has dealt with it. */
  readonly onCommand?: (command: Command) => boolean;
  /** Nothing, while a panel of the game's own stands in for the cover. */
  readonly pause: PauseLook | undefined;
  /** A `LessonDialog` for these lessons. */
  readonly lessons?: (lessons: readonly Lesson[]) => ComponentChildren;
  /** A `ResultPanel` for this result. */
  readonly result: (result: Result) => ComponentChildren;
  /** The board. */
  readonly children: ComponentChildren;
}

/** The screen around any game's board. It joins a sitting to the page, and shows the dialog of each phase. */
export function PlayFrame<Saved, Result, Lesson>(props: PlayFrameProps<Saved, Result, Lesson>) {
  const { sitting, parent } = props;
  const [phase, result] = [sitting.phase.value, sitting.result.value];
  const main = useScreen<HTMLElement>(props.title);

  useLayoutEffect(() => sitting.connect(), [sitting]);
  useEffect(holdRelease, []);
  useLayoutEffect(() => showInAddress(sitting.game.key, result), [sitting, result]);
  useLayoutEffect(() => (phase === 'playing' ? pauseOnLeaving(sitting.pause) : undefined), [sitting, phase]);
  // A dialog that opened before anything had the focus has nowhere to hand it back to.
  useLayoutEffect(() => {
    if (document.activeElement === document.body)
      main.current?.querySelector<HTMLElement>('[data-primary]')?.focus();
  }, [phase]);

  useCommands((command) => {
    if (props.onCommand?.(command)) return true;
    const code = command.type === 'shortcut' ? command.code : undefined;
    if (phase === 'title' && command.type === 'cancel') goBack(parent);
    else if (phase !== 'playing') return false;
    else if (command.type === 'cancel' || command.type === 'pause' || code === 'KeyP') sitting.pause();
    else if (code === 'KeyR') sitting.askToRestart();
    else return false;
    return true;
  });

  return (
    <main ref={main} tabIndex={-1} data-phase={phase} data-session={phase} {...props.main}>
      {props.children}
      <Spoken spoken={sitting.spoken} />
      {phase === 'lessons' && props.lessons?.(sitting.lessons.value)}
      {phase === 'paused' && props.pause && (
        <PauseDialog
          {...props.pause}
          parent={parent}
          onResume={sitting.resume}
          onRestart={sitting.game.restartCost?.() ? sitting.askToRestart : sitting.restart}
        />
      )}
      {phase === 'result' && result !== undefined && props.result(result)}
      {sitting.isAskingToRestart.value && (
        <StartOverDialog
          cost={sitting.game.restartCost?.()}
          onConfirm={sitting.restart}
          onClose={() => {
            sitting.isAskingToRestart.value = false;
          }}
        />
      )}
    </main>
  );
}

export function StartOverDialog({
  cost,
  ...answers
}: Pick<ConfirmDialogProps, 'onConfirm' | 'onClose'> & { readonly cost?: string }) {
  return (
    <ConfirmDialog
      title={t().startOverTitle}
      warning={cost ?? t().startOverWarning}
      confirmText={t().startOver}
      {...answers}
    />
  );
}

export function PauseButton({ size, onClick }: { readonly size?: 'small'; readonly onClick: () => void }) {
  return <Button size={size} icon="pause" label={t().pause} onClick={onClick} />;
}

function Spoken({ spoken }: Pick<Sitting<unknown, unknown>, 'spoken'>) {
  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      <p key={spoken.value.count}>{spoken.value.text}</p>
    </div>
  );
}

/** Pauses on Back, and when the player turns to another tab or app. Returns how to stop. */
function pauseOnLeaving(pause: () => void): () => void {
  const pauseIfHidden = (): void => {
    if (document.hidden) pause();
  };
  const listening = new AbortController();
  const { signal } = listening;
  // Capturing comes first, so the stopped clock is saved before a page that leaves sends what it has.
  addEventListener('visibilitychange', pauseIfHidden, { signal, capture: true });
  addEventListener('pagehide', pause, { signal, capture: true });
  addEventListener('keydown', keepTabInGame, { signal });
  addEventListener('blur', pause, { signal });
  signal.addEventListener('abort', interceptBack(pause));
  // The page may have opened in a background tab.
  pauseIfHidden();
  return () => listening.abort();
}

/** Past the last control, Tab would move into the browser's own bar, which counts as leaving the app. */
function keepTabInGame(event: KeyboardEvent): void {
  if (event.key !== 'Tab' || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  steerFocus({ type: 'cycle', step: event.shiftKey ? -1 : 1 });
}
