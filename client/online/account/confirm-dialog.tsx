import { Button } from '../../shell/ui/button.tsx';
import { Dialog } from '../../shell/ui/dialog.tsx';
import { FailureText } from '../failure-text.tsx';
import type { Reply } from '../request.ts';
import { t } from './strings.ts';
import { useAction } from './use-action.ts';

interface ConfirmDialogProps {
  readonly title: string;
  readonly warning: string;
  readonly confirmText: string;
  readonly tone: 'blue' | 'coral';
  readonly send: () => Reply<unknown>;
  readonly onDone: () => void;
  readonly onClose: () => void;
}

/** Asks before a request that cannot be taken back. Cancel has the focus, so that a second press does no harm. */
export function ConfirmDialog({
  title,
  warning,
  confirmText,
  tone,
  send,
  onDone,
  onClose,
}: ConfirmDialogProps) {
  const action = useAction();
  return (
    <Dialog title={title} tone={tone} onClose={onClose}>
      <p class="centered">{warning}</p>
      <FailureText failure={action.failure} />
      <Button tone={tone} aria-disabled={action.busy} onClick={() => action.run(send, onDone)}>
        {confirmText}
      </Button>
      <Button tone="cream" primary onClick={onClose}>
        {t().cancel}
      </Button>
    </Dialog>
  );
}
