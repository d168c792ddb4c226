import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useCommands } from '../../platform/input/commands.ts';
import { type Presses, useStrayPressGuard } from '../../platform/input/stray-presses.ts';
import { common as t } from '../../texts/first.ts';
import { goBack, interceptBack } from '../navigation.ts';
import { Button, type Tone } from './button.tsx';
import { Ribbon } from './ribbon.tsx';
import { Toasts } from './toast.tsx';

interface DialogProps {
  readonly title: string;
  readonly tone?: Exclude<Tone, 'cream'>;
  /** Gives it a close button, and lets Escape, Back, a gamepad's B and a tap outside close it. */
  readonly onClose?: () => void;
  /** What a tap outside does, where that is not to close it. */
  readonly onTapOutside?: () => void;
  /** Hides what is behind it, where others only dim it. */
  readonly cover?: boolean;
  /** It opens by itself during play, so it takes no such press until the player has stopped pressing. */
  readonly interrupts?: Presses;
  /** Stands above the title. */
  readonly crest?: ComponentChildren;
  /** Stands under the panel. */
  readonly below?: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A modal panel, open for as long as it is rendered. Its `primary` button takes the focus. */
export function Dialog(props: DialogProps) {
  const {
    title,
    tone,
    onClose,
    onTapOutside = onClose,
    cover,
    interrupts,
    crest,
    below,
    class: extra = '',
    children,
  } = props;
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  const isGuarded = useStrayPressGuard(interrupts);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Opening scrolls to the first control, which under large text is past the title.
    dialog?.scrollTo(0, 0);
    dialog?.querySelector<HTMLElement>('[data-primary]')?.focus({ preventScroll: true });
    // Closing it before it is removed hands the focus back to where it was.
    return () => dialog?.close();
  }, []);

  const closesOnBack = onClose !== undefined && !cover;
  const latestClose = useRef(onClose);
  latestClose.current = onClose;
  useLayoutEffect(
    () => (closesOnBack ? interceptBack(() => latestClose.current?.()) : undefined),
    [closesOnBack],
  );

  useCommands(
    (command) => {
      const closes = command.type === 'cancel' || (command.type === 'pause' && cover === true);
      if (closes) onClose?.();
      return closes || (isGuarded && interrupts === 'taps-and-keys' && command.type === 'confirm');
    },
    { modal: true },
  );

  // Escape never gets this far, so this is a phone's Back. A cover stands for its whole screen, which Back leaves.
  const onCancel = (event: Event): void => {
    event.preventDefault();
    if (closesOnBack) onClose();
    else goBack('/');
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape and the close button do what a tap outside does
    <dialog
      ref={ref}
      class={`dialog ${cover ? 'dialog-cover' : ''} ${extra}`}
      aria-labelledby={titleId}
      data-scrolls
      data-guarded={isGuarded || undefined}
      onCancel={onCancel}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === ref.current && !isGuarded;
      }}
      onClick={(event) => pressedOutside.current && event.target === ref.current && onTapOutside?.()}
    >
      <div class="dialog-box">
        {crest}
        <Ribbon id={titleId} tone={tone}>
          {title}
        </Ribbon>
        <div class="panel toy stack">{children}</div>
        {below}
        {closesOnBack && (
          <Button
            class="dialog-close"
            tone="coral"
            size="small"
            icon="close"
            label={t().close}
            onClick={onClose}
          />
        )}
      </div>
      <Toasts />
    </dialog>
  );
}
