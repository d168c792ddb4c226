// The ways to take progress elsewhere. Their code is fetched when a dialog opens.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { progressFile, qr } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import type { Glyph } from '../../ui/controls/icon.tsx';
import { GLYPHS as TOOLS } from '../../ui/controls/tool-glyphs.ts';
import { lazyPanel } from '../../ui/lazy-panel.tsx';
import { GLYPHS } from '../glyphs.ts';

const DeviceLink = lazyPanel(async () => (await import('./device-link.tsx')).DeviceLink);
const FilePanel = lazyPanel(async () => (await import('./file-panel.tsx')).FilePanel);

export function MoveToDeviceButton() {
  return (
    <DialogButton icon={GLYPHS.qr} text={qr().move} title={qr().moveTitle}>
      <DeviceLink />
    </DialogButton>
  );
}

export function ProgressFileButton() {
  return (
    <DialogButton icon={TOOLS.folder} text={progressFile().open} title={progressFile().title}>
      <FilePanel />
    </DialogButton>
  );
}

interface DialogButtonProps {
  readonly icon: Glyph;
  readonly text: string;
  readonly title: string;
  readonly children: ComponentChildren;
}

function DialogButton({ icon, text, title, children }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button tone="cream" size="small" icon={icon} onClick={() => setOpen(true)}>
        {text}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
