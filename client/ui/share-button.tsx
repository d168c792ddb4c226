import { useState } from 'preact/hooks';
import { plainTextOf, type ShareMessage, share } from '../platform/share.ts';
import { common as t } from '../texts/first.ts';
import { Button, type ButtonProps } from './controls/button.tsx';
import { Dialog } from './controls/dialog.tsx';
import { SelectableText } from './controls/selectable-text.tsx';
import { showToast } from './controls/toast.tsx';

interface ShareButtonProps extends Omit<ButtonProps, 'onClick' | 'href' | 'replace'> {
  readonly message: ShareMessage;
}

/** Opens the system's sheet, or copies the message, or shows it for copying by hand. */
export function ShareButton({ message, ...button }: ShareButtonProps) {
  const [byHand, setByHand] = useState(false);
  const onClick = async () => {
    const outcome = await share(message);
    if (outcome === 'copied') showToast(t().share.copied, 'copy');
    setByHand(outcome === 'manual');
  };
  return (
    <>
      <Button {...button} onClick={onClick} />
      {byHand && (
        <Dialog title={t().share.title} tone="gold" onClose={() => setByHand(false)}>
          <p>{t().share.byHand}</p>
          <SelectableText label={t().share.message} text={plainTextOf(message)} primary />
        </Dialog>
      )}
    </>
  );
}
