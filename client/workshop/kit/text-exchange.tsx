import { useState } from 'preact/hooks';
import { SelectableText } from '../../online/selectable-text.tsx';
import { copyText } from '../../platform/share.ts';
import { defineStrings } from '../../shell/language.ts';
import { Button, type ButtonProps } from '../../shell/ui/button.tsx';
import { Dialog } from '../../shell/ui/dialog.tsx';
import { showToast } from '../../shell/ui/toast.tsx';
import { GLYPHS } from '../../shell/ui/tool-glyphs.ts';
import { FindingsList, type Note } from './findings-list.tsx';
import './text-exchange.css';

const t = defineStrings({
  en: {
    copy: 'Copy',
    copied: 'Copied!',
    byHand: 'Select this and copy it.',
    paste: 'Paste',
    pasteHere: 'Paste the text here',
    use: 'Use this',
  },
  ko: {
    copy: '복사',
    copied: '복사했어요!',
    byHand: '아래 글을 선택해서 복사해 주세요.',
    paste: '붙여넣기',
    pasteHere: '여기에 붙여 넣어 주세요',
    use: '적용하기',
  },
});

type Look = Pick<ButtonProps, 'tone' | 'size' | 'class'>;

/** Copies a text, or shows it for copying by hand where the browser will not. */
export function CopyButton({ text, ...look }: Look & { readonly text: () => string }) {
  const [byHand, setByHand] = useState(false);
  const copy = async (): Promise<void> => {
    if (await copyText(text())) showToast(t().copied, 'copy');
    else setByHand(true);
  };
  return (
    <>
      <Button {...look} icon={GLYPHS.copy} onClick={copy}>
        {t().copy}
      </Button>
      {byHand && (
        <Dialog title={t().copy} onClose={() => setByHand(false)}>
          <p>{t().byHand}</p>
          <SelectableText label={t().copy} text={text()} primary />
        </Dialog>
      )}
    </>
  );
}

interface PasteProps extends Look {
  /** Returns what is wrong with the text, which then stays open to be mended, or nothing once it is taken. */
  readonly onText: (text: string) => readonly Note[] | Promise<readonly Note[]>;
}

/** Asks for a text in a field, since reading the clipboard needs a permission that many browsers refuse. */
export function PasteButton({ onText, ...look }: PasteProps) {
  const [text, setText] = useState<string>();
  const [notes, setNotes] = useState<readonly Note[]>([]);
  const close = (): void => {
    setText(undefined);
    setNotes([]);
  };
  const use = async (): Promise<void> => {
    const found = await onText(text ?? '');
    if (found.length > 0) setNotes(found);
    else close();
  };
  return (
    <>
      <Button {...look} icon={GLYPHS.paste} onClick={() => setText('')}>
        {t().paste}
      </Button>
      {text !== undefined && (
        <Dialog title={t().paste} onClose={close}>
          <textarea
            class="paste-field well"
            aria-label={t().pasteHere}
            placeholder={t().pasteHere}
            rows={6}
            spellcheck={false}
            autocapitalize="off"
            data-primary
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          <div role="alert">
            <FindingsList notes={notes} />
          </div>
          <Button tone="green" icon="check" onClick={use}>
            {t().use}
          </Button>
        </Dialog>
      )}
    </>
  );
}
