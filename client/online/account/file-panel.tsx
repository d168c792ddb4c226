import { useRef, useState } from 'preact/hooks';
import { maxSavedBytes } from '../../../engine/level-files/level-file.ts';
import { downloadJson } from '../../platform/download.ts';
import { copySaves, mergeSaves, type SavesCopy } from '../../platform/saves-copy.ts';
import { account, move, progressFile as t } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import { GLYPHS } from '../../ui/controls/tool-glyphs.ts';
import { today } from '../clock.ts';
import { PassRow } from '../pass-row.tsx';
import { player } from '../player.ts';
import { IN_CHAT_APP } from './keep-account.tsx';
import { type FileFault, MOST_FILE_BYTES, readProgressFile, writeProgressFile } from './progress-file.ts';

type Fault = FileFault | 'unreadable' | 'no-room';

/** Saves this profile's progress as a file, and merges such a file in. */
export function FilePanel() {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Fault | 'loaded'>();
  const merge = (saves: SavesCopy) => (mergeSaves(saves) ? 'loaded' : 'no-room');

  async function outcomeOf(file: File): Promise<Fault | 'loaded'> {
    if (file.size > maxSavedBytes(MOST_FILE_BYTES)) return 'too-large';
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return 'unreadable';
    const read = readProgressFile(new Uint8Array(bytes));
    return read.ok ? merge(read.value) : read.error.code;
  }

  async function load({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = currentTarget.files ?? [];
    if (!file) return;
    setOutcome(undefined);
    setOutcome(await outcomeOf(file));
    // Otherwise choosing the same file again would be no change.
    currentTarget.value = '';
  }

  const save = () => downloadJson(`bustle-park-progress-${today()}.json`, writeProgressFile(copySaves()));
  return (
    <>
      <p>{t().what}</p>
      <Button tone="green" icon={GLYPHS.save} onClick={save}>
        {t().save}
      </Button>
      {IN_CHAT_APP && <p class="soft well centered">{account().downloadInBrowser}</p>}
      <p class="soft">
        {t().merges} {player.value && move().joinsPass}
      </p>
      {player.value && <PassRow of={player.value} />}
      <Button icon={GLYPHS.folder} onClick={() => picker.current?.click()}>
        {t().load}
      </Button>
      <input ref={picker} type="file" hidden onChange={load} />
      <div role="status">
        {outcome === 'loaded' && <p class="well centered">{t().loaded}</p>}
        {outcome && outcome !== 'loaded' && (
          <p class="failure-text">
            {outcome === 'no-room' ? move().noRoom : `${t().faults[outcome]} ${t().unchanged}`}
          </p>
        )}
      </div>
    </>
  );
}
