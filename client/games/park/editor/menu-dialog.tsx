import { useState } from 'preact/hooks';
import { formatSketchFile } from '../../../../engine/park/workshop/sketch-file.ts';
import { FileButtons, type Importer } from '../../../editor/level-files.tsx';
import { EDITORS } from '../../../editor/other-games.ts';
import { kit } from '../../../texts/editor.ts';
import { common } from '../../../texts/first.ts';
import { parkEditor as t } from '../../../texts/park-editor.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Dialog } from '../../../ui/controls/dialog.tsx';
import { GLYPHS } from '../../../ui/controls/tool-glyphs.ts';
import { draft } from './draft.ts';
import { PARK_GLYPHS } from './glyphs.ts';
import './help-dialog.css';
import type { Draft } from '../../../../engine/park/level.ts';

interface MenuDialogProps {
  /** The draft's board, with its proof if there is one. */
  readonly board: Draft;
  readonly importer: Importer;
  readonly onDrafts: () => void;
  readonly onClose: () => void;
}

export function MenuDialog({ board, importer, onDrafts, onClose }: MenuDialogProps) {
  const [showsHelp, setShowsHelp] = useState(false);
  if (showsHelp) return <HelpDialog onClose={onClose} />;
  return (
    <Dialog title={common().workshop} onClose={onClose}>
      <Button tone="green" icon={PARK_GLYPHS.wand} href="/workshop/tuning" primary>
        {t().generator}
      </Button>
      <Button icon={GLYPHS.drafts} onClick={onDrafts}>
        {kit().drafts.title}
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
      <Button tone="cream" size="small" icon="exit" href={EDITORS.cat}>
        {t().rooms}
      </Button>
    </Dialog>
  );
}

function HelpDialog({ onClose }: { readonly onClose: () => void }) {
  const list = (name: 'touch' | 'keys') => (
    <dl class={`build-help build-help-${name} well`}>
      {t().helpDialog[name].map(([how, what]) => [
        <dt key={how} class={`badge ${name === 'touch' ? 'tone-gold' : 'tone-cream'}`}>
          {how}
        </dt>,
        <dd key={what}>{what}</dd>,
      ])}
    </dl>
  );
  return (
    <Dialog title={t().helpDialog.title} onClose={onClose}>
      {list('touch')}
      <p class="soft">{t().helpDialog.saved}</p>
      {list('keys')}
      <Button tone="green" primary onClick={onClose}>
        {t().helpDialog.done}
      </Button>
    </Dialog>
  );
}
