import type { ComponentChildren } from 'preact';
import { common as t } from '../../texts/first.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

export interface ConfirmDialogProps {
  readonly title: string;
  readonly warning: string;
  readonly confirmText: string;
  readonly tone?: 'blue' | 'coral';
  readonly isBusy?: boolean;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
  /** Stands between the warning and the buttons. */
  readonly children?: ComponentChildren;
}

/** Asks before something that cannot be taken back. Cancel has the focus, so that a second press does no harm. */
export function ConfirmDialog(props: ConfirmDialogProps) {
  const { title, warning, confirmText, tone = 'coral', isBusy, onConfirm, onClose, children } = props;
  return (
    <Dialog title={title} tone={tone} onClose={onClose}>
      <p class="centered">{warning}</p>
      {children}
      <Button tone={tone} aria-disabled={isBusy} onClick={onConfirm}>
        {confirmText}
      </Button>
      <Button tone="cream" primary onClick={onClose}>
        {t().cancel}
      </Button>
    </Dialog>
  );
}
