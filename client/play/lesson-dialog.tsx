import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { play as t } from '../texts/first.ts';
import { Button } from '../ui/controls/button.tsx';
import { Dialog } from '../ui/controls/dialog.tsx';

interface LessonDialogProps {
  readonly title: string;
  readonly pages: readonly ComponentChildren[];
  /** `pagesSeen` leaves out those that the player never reached. */
  readonly onDone: (pagesSeen: number) => void;
}

/** Teaches something new, a page at a time. */
export function LessonDialog({ title, pages, onDone }: LessonDialogProps) {
  const [page, setPage] = useState(0);
  const isLast = page === pages.length - 1;
  const close = (): void => onDone(page + 1);
  const turnPage = isLast ? close : () => setPage(page + 1);
  return (
    <Dialog title={title} tone="gold" onClose={close} onTapOutside={turnPage}>
      <div class="stack" aria-live="polite">
        {pages[page]}
      </div>
      <Button tone="green" primary onClick={turnPage}>
        {isLast ? t().gotIt : `${t().nextPage} ${page + 1}/${pages.length}`}
      </Button>
    </Dialog>
  );
}
