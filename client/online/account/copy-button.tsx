import { copyText } from '../../platform/share.ts';
import { account as t } from '../../texts/account.ts';
import { Button, type ButtonProps } from '../../ui/controls/button.tsx';
import { showToast } from '../../ui/controls/toast.tsx';
import { GLYPHS } from '../glyphs.ts';

export function CopyButton({ text, ...button }: ButtonProps & { readonly text: string }) {
  const copy = async () => showToast((await copyText(text)) ? t().copied : t().notCopied, 'copy');
  return <Button {...button} icon={GLYPHS.copy} onClick={copy} />;
}
