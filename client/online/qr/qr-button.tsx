import { useState } from 'preact/hooks';
import { qr as t } from '../../texts/account.ts';
import { Button, type ButtonProps } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { SelectableText } from '../../ui/controls/selectable-text.tsx';
import { lazyPanel } from '../../ui/lazy-panel.tsx';
import { GLYPHS } from '../glyphs.ts';

const QrCode = lazyPanel(async () => (await import('./qr-code.tsx')).QrCode);

interface QrButtonProps extends Pick<ButtonProps, 'size'> {
  readonly url: string;
  /** Where the link leads. */
  readonly to: 'race' | 'club';
}

/** Shows an invitation to friends at the same table. */
export function QrButton({ url, to, size }: QrButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button tone="cream" size={size} icon={GLYPHS.qr} label={t().show} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t().title} onClose={() => setOpen(false)}>
          <QrCode url={url} />
          <p class="centered">{t()[to]}</p>
          <SelectableText label={t().link} text={url} />
        </Dialog>
      )}
    </>
  );
}
