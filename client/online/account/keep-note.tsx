import type { ComponentChildren } from 'preact';
import { account as t } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import './keep-progress.css';

interface KeepNoteProps {
  readonly text: string;
  readonly onClose: () => void;
  /** The button that does what it suggests. */
  readonly children: ComponentChildren;
}

export function KeepNote({ text, onClose, children }: KeepNoteProps) {
  return (
    <div class="keep-note toy tone-cream" role="status">
      <p>{text}</p>
      <div class="row">
        {children}
        <Button tone="cream" size="small" icon="close" label={t().notNow} onClick={onClose} />
      </div>
    </div>
  );
}
