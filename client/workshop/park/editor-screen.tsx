import { useState } from 'preact/hooks';
import { THEMES } from '../../../art/themes.ts';
import type { SketchFinding } from '../../../engine/park/workshop/inspect.ts';
import { keyAt } from '../../../engine/park/workshop/piece.ts';
import { forgetRun } from '../../park/saved-runs.ts';
import { navigate } from '../../shell/navigation.ts';
import { Button } from '../../shell/ui/button.tsx';
import { showToast } from '../../shell/ui/toast.tsx';
import { focusCell } from '../kit/cell-grid.tsx';
import { EditorFrame, type EditorPanel } from '../kit/editor-frame.tsx';
import { UndoButtons } from '../kit/undo-buttons.tsx';
import { Bench } from './bench.ts';
import { DepotEditor } from './depot-editor.tsx';
import { draft, TRIAL_KEY } from './draft.ts';
import { PARK_GLYPHS } from './glyphs.ts';
import { linkWords } from './link-strings.ts';
import { MenuDialog } from './menu-dialog.tsx';
import { noteOf } from './notes.ts';
import { ParkPanel } from './park-panel.tsx';
import { QueuePanel } from './queue-panel.tsx';
import { QueueStreet } from './queue-street.tsx';
import { ShareLevel } from './share-level.tsx';
import { t } from './strings.ts';
import { ToysPanel } from './toys-panel.tsx';
import { isFault, useCheckup } from './use-checkup.ts';
import { useLevelImport } from './use-level-import.ts';
import { useShortcuts } from './use-shortcuts.ts';
import { CheckPanel, summaryOf, VerdictSign } from './verdict.tsx';
import './editor-screen.css';

type PanelId = 'rides' | 'queue' | 'park' | 'check';

/** It outlives the screen, so that the brush is still in hand after a test play. */
const bench = new Bench();

export function EditorScreen() {
  const { board, zone } = draft.value;
  const [open, setOpen] = useState<PanelId>('rides');
  const [showsMenu, setShowsMenu] = useState(false);
  const checkup = useCheckup(board);
  const { findings } = checkup;
  const level = checkup.isBusy ? undefined : checkup.report?.level;
  const { importer, dialog } = useLevelImport(() => {
    bench.select(undefined);
    setShowsMenu(false);
  });

  const show = ({ cell }: SketchFinding): void => {
    if (!cell) return;
    setOpen('rides');
    bench.select(keyAt(board, cell));
    focusCell(bench.grid.current, cell);
  };
  const explain = (why: string): void => {
    setOpen('check');
    showToast(why, 'workshop');
  };
  const play = (): void => {
    forgetRun(TRIAL_KEY);
    if (checkup.isPlayable) navigate('/workshop/test');
    else explain(t().mendFirst);
  };
  const putDown = (): boolean => {
    const held = bench.selected;
    bench.select(undefined);
    return held !== undefined;
  };
  useShortcuts(bench, play);

  const verdict = { checkup, notes: findings.map((finding) => noteOf(finding, board, show)) };
  const hasFault = (field?: string) =>
    findings.some((each) => isFault(each) && each.field === (field ?? each.field));
  const panel = (id: PanelId, side: 'left' | 'right') => ({ id, side, title: t().panels[id] });
  const panels: EditorPanel<PanelId>[] = [
    { ...panel('rides', 'left'), content: <ToysPanel bench={bench} /> },
    {
      ...panel('queue', 'right'),
      isPinned: hasFault('queue'),
      content: <QueuePanel say={(text) => bench.say(text)} />,
    },
    { ...panel('park', 'right'), isPinned: hasFault('bays'), content: <ParkPanel findings={findings} /> },
    { ...panel('check', 'left'), isPinned: findings.length > 0, content: <CheckPanel {...verdict} /> },
  ];
  const share = { size: 'small', label: linkWords().share } as const;
  const actions = (
    <>
      <UndoButtons draft={draft} />
      <Button size="small" icon={PARK_GLYPHS.menu} label={t().menu} onClick={() => setShowsMenu(true)} />
      {level ? (
        <ShareLevel {...share} shared={{ level, zone }} />
      ) : (
        <Button {...share} tone="gold" icon="share" onClick={() => explain(t().proveFirst)} />
      )}
      <Button class="workshop-play" tone="green" size="small" icon="play" label={t().play} onClick={play}>
        <span>{t().play}</span>
      </Button>
    </>
  );

  const spoken = bench.spoken.value;
  return (
    <EditorFrame
      title={t().title}
      class="workshop"
      parent="/"
      ground={THEMES[zone].ground}
      actions={actions}
      status={<VerdictSign {...verdict} />}
      panels={panels}
      open={open}
      onOpen={(id) => {
        putDown();
        setOpen(id);
      }}
      onCancel={putDown}
    >
      <div
        class="workshop-stage"
        onPointerDown={({ target }) => bench.grid.current?.contains(target as Node) || putDown()}
      >
        <QueueStreet board={board} zone={zone} />
        <DepotEditor bench={bench} findings={findings} onUse={() => setOpen('rides')} />
      </div>
      <div class="visually-hidden" role="log" aria-live="polite">
        <p key={spoken.count}>{spoken.text}</p>
        <p>{summaryOf(verdict)}</p>
      </div>
      {showsMenu && (
        <MenuDialog board={level ?? board} importer={importer} onClose={() => setShowsMenu(false)} />
      )}
      {dialog}
    </EditorFrame>
  );
}
