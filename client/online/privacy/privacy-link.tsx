import { useState } from 'preact/hooks';
import { common } from '../../texts/first.ts';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { lazyPanel } from '../../ui/lazy-panel.tsx';
import '../../ui/controls/small-print.css';

const Notice = lazyPanel(async () => (await import('./notice.tsx')).Notice);

/** Opens the notice over a form, which keeps what has been typed. In a new tab it is the page itself. */
export function PrivacyLink() {
  const [isOpen, setOpen] = useState(false);
  const open = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setOpen(true);
  };
  return (
    <>
      <a class="small-print" href="/privacy" onClick={open}>
        {common().privacy}
      </a>
      {isOpen && (
        <Dialog title={common().privacy} onClose={() => setOpen(false)}>
          <Notice />
        </Dialog>
      )}
    </>
  );
}
