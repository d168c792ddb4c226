import { useState } from 'preact/hooks';
import { avatarOf, type Shown } from '../../../engine/park/avatar.ts';
import { avatars as t } from '../../texts/account.ts';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { Icon } from '../../ui/controls/icon.tsx';
import { lazyPanel } from '../../ui/lazy-panel.tsx';
import { GLYPHS } from '../glyphs.ts';
import { Guest } from '../guest.tsx';

const AvatarPicker = lazyPanel(async () => (await import('./avatar-picker.tsx')).AvatarPicker);

/** The guest on the pass, which a tap changes. */
export function AvatarButton({ of }: { readonly of: Shown }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" class="pass-guest" aria-label={t().change} onClick={() => setOpen(true)}>
        <Guest of={of} />
        <Icon name={GLYPHS.pencil} />
      </button>
      {isOpen && (
        <Dialog title={t().title} onClose={close}>
          <AvatarPicker initial={avatarOf(of)} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
