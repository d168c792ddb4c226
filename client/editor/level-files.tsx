import { useEffect, useRef, useState } from 'preact/hooks';
import { maxSavedBytes } from '../../engine/level-files/level-file.ts';
import { gameOfFile } from '../../engine/level-files/which-game.ts';
import { downloadJson } from '../platform/download.ts';
import { kit as t } from '../texts/editor.ts';
import { Button } from '../ui/controls/button.tsx';
import { Dialog } from '../ui/controls/dialog.tsx';
import { GLYPHS } from '../ui/controls/tool-glyphs.ts';
import { FindingsList, type Note } from './findings-list.tsx';
import { type EditedGame, noteOfOtherGame, takeHandedOver } from './other-games.ts';
import { CopyButton, PasteButton } from './text-exchange.tsx';

/** What a game makes of a file. With both, the file has faults that its editor can show and mend. */
export interface Reading<Value> {
  readonly value?: Value;
  readonly notes: readonly Note[];
}

interface ImportOptions<Value> {
  readonly game: EditedGame;
  readonly maxBytes: number;
  readonly read: (file: Uint8Array | string) => Promise<Reading<Value>>;
  /** Called only with a sound level, or one that the player has asked to mend. It should make a new draft. */
  readonly onOpen: (value: Value) => void;
}

export interface Importer {
  readonly openFile: (file: Blob) => Promise<void>;
  readonly openText: (text: string) => Promise<readonly Note[]>;
}

/** Imports from a chosen file, a file dropped on the page or pasted text. Render `dialog`: it explains a refusal. */
export function useImport<Value>({ game, maxBytes, read, onOpen }: ImportOptions<Value>) {
  const [refused, setRefused] = useState<Reading<Value>>();
  const close = (): void => setRefused(undefined);
  const open = (value: Value): void => {
    close();
    onOpen(value);
  };
  const conclude = (reading: Reading<Value>): void =>
    reading.value !== undefined && reading.notes.length === 0 ? open(reading.value) : setRefused(reading);
  const unreadable = (): Reading<Value> => ({ notes: [{ text: t().files.unreadable }] });
  // The editor's own reader goes first, because a level may carry a note that is named like another game's field.
  const readAny = async (file: Uint8Array | string): Promise<Reading<Value>> => {
    const reading = await read(file).catch(unreadable);
    const owner = reading.value === undefined ? gameOfFile(file, maxBytes) : undefined;
    return owner && owner !== game ? { notes: [noteOfOtherGame(owner, file)] } : reading;
  };

  const importer: Importer = {
    async openFile(file) {
      // One byte past the limit is enough for the reader to refuse a file of any size.
      const bytes = file.slice(0, maxSavedBytes(maxBytes) + 1).arrayBuffer();
      conclude(await bytes.then((buffer) => readAny(new Uint8Array(buffer))).catch(unreadable));
    },
    async openText(text) {
      const reading = await readAny(text);
      if (reading.value === undefined) return reading.notes;
      conclude(reading);
      return [];
    },
  };
  useDroppedFile(importer.openFile);
  useEffect(() => {
    const file = takeHandedOver(game);
    if (file !== undefined) void readAny(file).then(conclude);
  }, [game]);

  const mendable = refused?.value;
  const dialog = refused && (
    <Dialog title={t().files.refused} tone="coral" onClose={close}>
      <FindingsList notes={refused.notes} />
      <p class="soft">{t().files.safe}</p>
      <Button tone="green" primary onClick={close}>
        {t().files.keep}
      </Button>
      {mendable !== undefined && (
        <Button tone="cream" onClick={() => open(mendable)}>
          {t().files.anyway}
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
          {t().files.open}
        </Button>
        <PasteButton {...look} onText={importer.openText} />
      </div>
      <div class="row">
        <Button {...look} icon={GLYPHS.save} onClick={() => download(name, text())}>
          {t().files.save}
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
          // Without this, choosing the same file again after mending it would fire no change event.
          currentTarget.value = '';
        }}
      />
    </>
  );
}

function download(name: string, text: string): void {
  downloadJson(`${name.match(/[\p{L}\p{N}_]+/gu)?.join('-') ?? 'level'}.json`, text);
}
