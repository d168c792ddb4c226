import { useState } from 'preact/hooks';
import { copyText } from '../platform/share.ts';
import { kit as t } from '../texts/editor.ts';
import { Button, type ButtonProps } from '../ui/controls/button.tsx';
import { Dialog } from '../ui/controls/dialog.tsx';
import { SelectableText } from '../ui/controls/selectable-text.tsx';
import { showToast } from '../ui/controls/toast.tsx';
import { GLYPHS } from '../ui/controls/tool-glyphs.ts';
import { FindingsList, type Note } from './findings-list.tsx';
import './text-exchange.css';

type Look = Pick<ButtonProps, 'tone' | 'size' | 'class'>;

/** Copies a text, or shows it for copying by hand where the browser will not. */
export function CopyButton({ text, ...look }: Look & { readonly text: () => string }) {
  const [byHand, setByHand] = useState(false);
  const copy = async (): Promise<void> => {
    if (await copyText(text())) showToast(t().exchange.copied, 'copy');
    else setByHand(true);
  };
  return (
    <>
      <Button {...look} icon={GLYPHS.copy} onClick={copy}>
        {t().exchange.copy}
      </Button>
      {byHand && (
        <Dialog title={t().exchange.copy} onClose={() => setByHand(false)}>
          <p>{t().exchange.byHand}</p>
          <SelectableText label={t().exchange.copy} text={text()} primary />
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
        {t().exchange.paste}
      </Button>
      {text !== undefined && (
        <Dialog title={t().exchange.paste} onClose={close}>
          <textarea
            class="paste-field well"
            aria-label={t().exchange.pasteHere}
            placeholder={t().exchange.pasteHere}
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
            {t().exchange.use}
          </Button>
        </Dialog>
      )}
    </>
  );
}
