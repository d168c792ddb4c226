import { useLayoutEffect, useState } from 'preact/hooks';
import { THEMES } from '../../../../art/themes.ts';
import { keyAt } from '../../../../engine/park/workshop/piece.ts';
import { focusCell } from '../../../editor/cell-grid.tsx';
import { addDraft, useDraftsDialog } from '../../../editor/drafts-dialog.tsx';
import { EditorFrame, type EditorPanel } from '../../../editor/editor-frame.tsx';
import { UndoButtons } from '../../../editor/undo-buttons.tsx';
import { common } from '../../../texts/first.ts';
import { parkEditor as t } from '../../../texts/park-editor.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { showToast } from '../../../ui/controls/toast.tsx';
import { navigate } from '../../../ui/navigation.ts';
import { runSlot } from '../saves/runs.ts';
import { DepotEditor } from './depot-editor.tsx';
import { DepotPicture } from './depot-picture.tsx';
import { draft, drafts, trialKey } from './draft.ts';
import { EditorState } from './editor-state.ts';
import { PARK_GLYPHS } from './glyphs.ts';
import { MenuDialog } from './menu-dialog.tsx';
import { noteOf } from './notes.ts';
import { ParkPanel } from './park-panel.tsx';
import { QueuePanel } from './queue-panel.tsx';
import { QueueStreet } from './queue-street.tsx';
import { ShareLevel } from './share-level.tsx';
import { ToysPanel } from './toys-panel.tsx';
import { isFault, useAnalysis } from './use-analysis.ts';
import { useShortcuts } from './use-shortcuts.ts';
import { CheckPanel, summaryOf, VerdictSign } from './verdict.tsx';
import './editor-screen.css';
import { LIMITS } from '../../../../engine/park/level.ts';
import type { SketchFinding } from '../../../../engine/park/workshop/inspect.ts';
import { EMPTY_SKETCH, type Sketch } from '../../../../engine/park/workshop/sketch.ts';
import { isWebAddress, wordPlace } from '../../../editor/file-problems.ts';
import { type Reading, useImport } from '../../../editor/level-files.tsx';
import { runJob } from './jobs.ts';

type PanelId = 'rides' | 'queue' | 'park' | 'check';

/** It outlives the screen, so that the same brush is still selected after a test play. */
const editor = new EditorState();

export function EditorScreen() {
  const { board, zone } = draft.value;
  const [open, setOpen] = useState<PanelId>('rides');
  const [showsMenu, setShowsMenu] = useState(false);
  const analysis = useAnalysis(board);
  const { findings } = analysis;
  const level = analysis.isBusy ? undefined : analysis.report?.level;
  const { importer, dialog } = useLevelImport(() => setShowsMenu(false));
  const list = useDraftsDialog(drafts, {
    blank: EMPTY_SKETCH,
    newText: t().startAfresh,
    unnamed: t().unnamed,
    picture: (sketch) => <DepotPicture board={sketch.board} zone={sketch.zone} isSmall />,
  });
  const showDrafts = (): void => {
    setShowsMenu(false);
    list.show();
  };
  useLayoutEffect(() => editor.select(undefined), [draft.id]);

  const show = ({ cell }: SketchFinding): void => {
    if (!cell) return;
    setOpen('rides');
    editor.select(keyAt(board, cell));
    focusCell(editor.grid.current, cell);
  };
  const explain = (why: string): void => {
    setOpen('check');
    showToast(why, 'workshop');
  };
  const play = (): void => {
    runSlot(trialKey()).update(() => undefined);
    if (analysis.isPlayable) navigate('/workshop/test');
    else explain(t().mendFirst);
  };
  const putDown = (): boolean => {
    const held = editor.selected;
    editor.select(undefined);
    return held !== undefined;
  };
  useShortcuts(editor, play);

  const verdict = { analysis, notes: findings.map((finding) => noteOf(finding, board, show)) };
  const hasFault = (field?: string) =>
    findings.some((each) => isFault(each) && each.field === (field ?? each.field));
  const panel = (id: PanelId, side: 'left' | 'right') => ({ id, side, title: t().panels[id] });
  const panels: EditorPanel<PanelId>[] = [
    { ...panel('rides', 'left'), content: <ToysPanel editor={editor} /> },
    {
      ...panel('queue', 'right'),
      isPinned: hasFault('queue'),
      content: <QueuePanel say={(text) => editor.say(text)} />,
    },
    { ...panel('park', 'right'), isPinned: hasFault('bays'), content: <ParkPanel findings={findings} /> },
    { ...panel('check', 'left'), isPinned: findings.length > 0, content: <CheckPanel {...verdict} /> },
  ];
  const share = { size: 'small', label: t().link.share } as const;
  const actions = (
    <>
      <UndoButtons draft={draft} />
      <Button size="small" icon={PARK_GLYPHS.menu} label={t().menu} onClick={() => setShowsMenu(true)} />
      {level ? (
        <ShareLevel {...share} shared={{ level, zone }} />
      ) : (
        <Button {...share} tone="gold" icon="share" onClick={() => explain(t().proveFirst)} />
      )}
      <Button class="editor-play" tone="green" size="small" icon="play" label={t().play} onClick={play}>
        <span>{t().play}</span>
      </Button>
    </>
  );

  const spoken = editor.spoken.value;
  return (
    <EditorFrame
      title={common().workshop}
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
        onPointerDown={({ target }) => editor.grid.current?.contains(target as Node) || putDown()}
      >
        <QueueStreet board={board} zone={zone} />
        <DepotEditor editor={editor} findings={findings} onUse={() => setOpen('rides')} />
      </div>
      <div class="visually-hidden" role="log" aria-live="polite">
        <p key={spoken.count}>{spoken.text}</p>
        <p>{summaryOf(verdict)}</p>
      </div>
      {showsMenu && (
        <MenuDialog
          board={level ?? board}
          importer={importer}
          onDrafts={showDrafts}
          onClose={() => setShowsMenu(false)}
        />
      )}
      {dialog}
      {list.dialog}
    </EditorFrame>
  );
}

async function read(file: Uint8Array | string): Promise<Reading<Sketch>> {
  const { sketch, findings, badLink } = await runJob('read', file);
  if (badLink) return { notes: [{ text: t().link.refusals[badLink.code] }] };
  if (findings.some(isWebAddress)) {
    return { notes: [{ text: t().link.notALevel }] };
  }
  const notes = findings.map((finding) => ({ place: wordPlace(finding), text: t().problem(finding) }));
  return { value: sketch, notes };
}

function useLevelImport(onOpened: () => void) {
  const onOpen = (sketch: Sketch): void => {
    addDraft(drafts, sketch);
    onOpened();
  };
  return useImport({ game: 'park', maxBytes: LIMITS.fileBytes, read, onOpen });
}
