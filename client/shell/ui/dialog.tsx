import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useCommands } from '../../platform/input/commands.ts';
import { goBack } from '../navigation.ts';
import { t } from '../strings.ts';
import { Button, type Tone } from './button.tsx';
import { Ribbon } from './ribbon.tsx';
import { Toasts } from './toast.tsx';

interface DialogProps {
  readonly title: string;
  readonly tone?: Exclude<Tone, 'cream'>;
  /** Gives it a close button, and lets Escape, a gamepad's B and a tap outside close it. */
  readonly onClose?: () => void;
  /** Hides what is behind it, where others only dim it. */
  readonly cover?: boolean;
  /** Stands above the title. */
  readonly crest?: ComponentChildren;
  /** Stands under the panel. */
  readonly below?: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A modal panel, open for as long as it is rendered. Its `primary` button takes the focus. */
export function Dialog(props: DialogProps) {
  const { title, tone, onClose, cover, crest, below, class: extra = '', children } = props;
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-primary]')?.focus({ preventScroll: true });
    // Closing it before it is removed hands the focus back to where it was.
    return () => dialog?.close();
  }, []);

  useCommands(
    (command) => {
      const closes = command.type === 'cancel' || (command.type === 'pause' && cover === true);
      if (closes) onClose?.();
      return closes;
    },
    { modal: true },
  );

  // Escape never gets this far, so this is a phone's Back. A cover stands for its whole screen, which Back leaves.
  const onCancel = (event: Event): void => {
    event.preventDefault();
    if (onClose && !cover) onClose();
    else goBack('/');
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape and the close button do what a tap outside does
    <dialog
      ref={ref}
      class={`dialog ${cover ? 'dialog-cover' : ''} ${extra}`}
      aria-labelledby={titleId}
      data-scrolls
      onCancel={onCancel}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === ref.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === ref.current && onClose?.()}
    >
      <div class="dialog-box">
        {crest}
        <Ribbon id={titleId} tone={tone}>
          {title}
        </Ribbon>
        <div class="panel toy stack">{children}</div>
        {below}
        {onClose && !cover && (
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
