import { ConfirmDialog, type ConfirmDialogProps } from '../../ui/controls/confirm-dialog.tsx';
import { FailureText } from '../failure-text.tsx';
import type { Reply } from '../request.ts';
import { useAction } from './use-action.ts';

interface RequestDialogProps extends Omit<ConfirmDialogProps, 'isBusy' | 'onConfirm'> {
  readonly send: () => Reply<unknown>;
  readonly onDone: () => void;
}

/** Asks before a request that cannot be taken back, and stays open to say why it failed. */
export function RequestDialog({ send, onDone, children, ...dialog }: RequestDialogProps) {
  const action = useAction();
  return (
    <ConfirmDialog {...dialog} isBusy={action.busy} onConfirm={() => action.run(send, onDone)}>
      <FailureText failure={action.failure} />
      {children}
    </ConfirmDialog>
  );
}
