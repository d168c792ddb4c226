import { useState } from 'preact/hooks';
import type { Draft } from '../../../engine/park/level.ts';
import { EMPTY_SKETCH } from '../../../engine/park/workshop/sketch.ts';
import { formatSketchFile } from '../../../engine/park/workshop/sketch-file.ts';
import { Button } from '../../shell/ui/button.tsx';
import { Dialog } from '../../shell/ui/dialog.tsx';
import { showToast } from '../../shell/ui/toast.tsx';
import { GLYPHS } from '../../shell/ui/tool-glyphs.ts';
import { FileButtons, type Importer } from '../kit/level-files.tsx';
import { draft } from './draft.ts';
import { PARK_GLYPHS } from './glyphs.ts';
import { HelpDialog } from './help-dialog.tsx';
import { t } from './strings.ts';

export const ROOM_EDITOR = '/arcade/cat/workshop';

interface MenuDialogProps {
  /** The draft's board, with its proof if there is one. */
  readonly board: Draft;
  readonly importer: Importer;
  readonly onClose: () => void;
}

export function MenuDialog({ board, importer, onClose }: MenuDialogProps) {
  const [showsHelp, setShowsHelp] = useState(false);
  if (showsHelp) return <HelpDialog onClose={onClose} />;
  const startAfresh = (): void => {
    draft.edit(() => EMPTY_SKETCH);
    onClose();
    showToast(t().cleared, 'workshop');
  };
  return (
    <Dialog title={t().title} onClose={onClose}>
      <Button tone="green" icon={PARK_GLYPHS.wand} href="/workshop/tuning" primary>
        {t().generator}
      </Button>
      <Button icon={GLYPHS.plus} onClick={startAfresh}>
        {t().startAfresh}
      </Button>
      <div class="well stack">
        <FileButtons
          importer={importer}
          name={board.id}
          text={() => formatSketchFile(board, draft.value.zone)}
        />
      </div>
      <Button tone="cream" size="small" icon="help" onClick={() => setShowsHelp(true)}>
        {t().help}
      </Button>
      <Button tone="cream" size="small" icon="exit" href={ROOM_EDITOR}>
        {t().rooms}
      </Button>
    </Dialog>
  );
}
