import { useEffect, useRef, useState } from 'preact/hooks';
import { maxSavedBytes } from '../../../engine/core/decode.ts';
import { defineStrings } from '../../shell/language.ts';
import { Button } from '../../shell/ui/button.tsx';
import { Dialog } from '../../shell/ui/dialog.tsx';
import { showToast } from '../../shell/ui/toast.tsx';
import { GLYPHS } from '../../shell/ui/tool-glyphs.ts';
import { FindingsList, type Note } from './findings-list.tsx';
import { CopyButton, PasteButton } from './text-exchange.tsx';

const t = defineStrings({
  en: {
    open: 'Open file',
    save: 'Save file',
    opened: 'Level opened. Undo brings your draft back.',
    refused: 'Not opened',
    unreadable: 'It could not be read. Try again.',
    safe: 'Your draft is just as you left it.',
    anyway: 'Open it to fix it',
    keep: 'Keep my draft',
  },
  ko: {
    open: '파일 열기',
    save: '파일 저장',
    opened: '레벨을 열었어요. 실행 취소를 누르면 만들던 레벨로 돌아가요.',
    refused: '열지 못했어요',
    unreadable: '읽지 못했어요. 다시 시도해 주세요.',
    safe: '만들던 레벨은 그대로 있어요.',
    anyway: '열어서 고치기',
    keep: '만들던 레벨로',
  },
});

/** What a game makes of a file. With both, the file has faults that its editor can show and mend. */
export interface Reading<Value> {
  readonly value?: Value;
  readonly notes: readonly Note[];
}

interface ImportOptions<Value> {
  readonly maxBytes: number;
  readonly read: (file: Uint8Array | string) => Promise<Reading<Value>>;
  /** Called only with a sound level, or one that the player has asked to mend. It should be an undoable edit. */
  readonly onOpen: (value: Value) => void;
}

export interface Importer {
  readonly openFile: (file: Blob) => Promise<void>;
  readonly openText: (text: string) => Promise<readonly Note[]>;
}

/** Imports from a chosen file, a file dropped on the page or pasted text. Render `dialog`: it explains a refusal. */
export function useImport<Value>({ maxBytes, read, onOpen }: ImportOptions<Value>) {
  const [refused, setRefused] = useState<Reading<Value>>();
  const close = (): void => setRefused(undefined);
  const open = (value: Value): void => {
    close();
    onOpen(value);
    showToast(t().opened, 'import');
  };
  const conclude = (reading: Reading<Value>): void =>
    reading.value !== undefined && reading.notes.length === 0 ? open(reading.value) : setRefused(reading);
  const unreadable = (): Reading<Value> => ({ notes: [{ text: t().unreadable }] });

  const importer: Importer = {
    async openFile(file) {
      // One byte past the limit is enough for the reader to refuse a file of any size.
      const bytes = file.slice(0, maxSavedBytes(maxBytes) + 1).arrayBuffer();
      conclude(await bytes.then((buffer) => read(new Uint8Array(buffer))).catch(unreadable));
    },
    async openText(text) {
      const reading = await read(text).catch(unreadable);
      if (reading.value === undefined) return reading.notes;
      conclude(reading);
      return [];
    },
  };
  useDroppedFile(importer.openFile);

  const mendable = refused?.value;
  const dialog = refused && (
    <Dialog title={t().refused} tone="coral" onClose={close}>
      <FindingsList notes={refused.notes} />
      <p class="soft">{t().safe}</p>
      <Button tone="green" primary onClick={close}>
        {t().keep}
      </Button>
      {mendable !== undefined && (
        <Button tone="cream" onClick={() => open(mendable)}>
          {t().anyway}
        </Button>
      )}
    </Dialog>
  );
  return { importer, dialog };
}

function useDroppedFile(onFile: (file: File) => void): void {
  const latest = useRef(onFile);
  latest.current = onFile;
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) latest.current(file);
    };
    addEventListener('dragover', onDrag, { signal: listening.signal });
    addEventListener('drop', onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

interface FileButtonsProps {
  readonly importer: Importer;
  /** The level's name, from which its file's is made. */
  readonly name: string;
  readonly text: () => string;
}

/** Open and paste, save and copy. */
export function FileButtons({ importer, name, text }: FileButtonsProps) {
  const picker = useRef<HTMLInputElement>(null);
  const look = { class: 'grow', tone: 'cream', size: 'small' } as const;
  return (
    <>
      <div class="row">
        <Button {...look} icon={GLYPHS.folder} onClick={() => picker.current?.click()}>
          {t().open}
        </Button>
        <PasteButton {...look} onText={importer.openText} />
      </div>
      <div class="row">
        <Button {...look} icon={GLYPHS.save} onClick={() => download(name, text())}>
          {t().save}
        </Button>
        <CopyButton {...look} text={text} />
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) await importer.openFile(file);
          // Otherwise choosing the same file again, once it is mended, would be no change.
          currentTarget.value = '';
        }}
      />
    </>
  );
}

/** Some browsers read the address only after the player has answered a question about the download. */
const DOWNLOAD_GRACE_MS = 60_000;

function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `${name.match(/[\p{L}\p{N}_]+/gu)?.join('-') ?? 'level'}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}
