import { useState } from 'preact/hooks';
import { plainTextOf, type ShareMessage, share } from '../platform/share.ts';
import { defineStrings } from '../shell/language.ts';
import { Button, type ButtonProps } from '../shell/ui/button.tsx';
import { Dialog } from '../shell/ui/dialog.tsx';
import { showToast } from '../shell/ui/toast.tsx';
import { SelectableText } from './selectable-text.tsx';

const t = defineStrings({
  en: {
    copied: 'Link copied. Paste it to a friend!',
    title: 'Share',
    byHand: 'Copy this and send it to a friend.',
    message: 'Message to copy',
  },
  ko: {
    copied: '링크를 복사했어요. 친구에게 붙여 넣어 보세요!',
    title: '공유하기',
    byHand: '아래 글을 복사해서 친구에게 보내 주세요.',
    message: '복사할 글',
  },
});

interface ShareButtonProps extends Omit<ButtonProps, 'onClick' | 'href' | 'replace'> {
  readonly message: ShareMessage;
}

/** Opens the system's sheet, or copies the message, or shows it for copying by hand. */
export function ShareButton({ message, ...button }: ShareButtonProps) {
  const [byHand, setByHand] = useState(false);
  const onClick = async () => {
    const outcome = await share(message);
    if (outcome === 'copied') showToast(t().copied, 'copy');
    setByHand(outcome === 'manual');
  };
  return (
    <>
      <Button {...button} onClick={onClick} />
      {byHand && (
        <Dialog title={t().title} tone="gold" onClose={() => setByHand(false)}>
          <p>{t().byHand}</p>
          <SelectableText label={t().message} text={plainTextOf(message)} primary />
        </Dialog>
      )}
    </>
  );
}
