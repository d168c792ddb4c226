import { useState } from 'preact/hooks';
import { plainTextOf, type ShareMessage, share } from '../platform/share.ts';
import { common as t } from '../texts/first.ts';
import { Button, type ButtonProps } from './controls/button.tsx';
import { Dialog } from './controls/dialog.tsx';
import { SelectableText } from './controls/selectable-text.tsx';
import { showToast } from './controls/toast.tsx';

interface ShareButtonProps extends Omit<ButtonProps, 'onClick' | 'href' | 'replace'> {
  /** A function is called at the tap. If it gives nothing, nothing is shared. */
  readonly message: ShareMessage | (() => Promise<ShareMessage | undefined>);
}

/** Opens the system's sheet, or copies the message, or shows it for copying by hand. */
export function ShareButton({ message, ...button }: ShareButtonProps) {
  const [byHand, setByHand] = useState<ShareMessage>();
  const onClick = async () => {
    const written = typeof message === 'function' ? await message() : message;
    const outcome = written && (await share(written));
    if (outcome === 'copied') showToast(t().share.copied, 'copy');
    setByHand(outcome === 'manual' ? written : undefined);
  };
  return (
    <>
      <Button {...button} onClick={onClick} />
      {byHand && (
        <Dialog title={t().share.title} tone="gold" onClose={() => setByHand(undefined)}>
          <p>{t().share.byHand}</p>
          <SelectableText label={t().share.message} text={plainTextOf(byHand)} primary />
        </Dialog>
      )}
    </>
  );
}
