import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { solutionOf } from '../../../../engine/cat/placing.ts';
import { LIMITS } from '../../../../engine/cat/room.ts';
import { checkPieces } from '../../../../engine/cat/room-checks.ts';
import { parseRoom } from '../../../../engine/cat/room-schema.ts';
import { formatRoom } from '../../../../engine/cat/room-text.ts';
import { callCat } from '../../../../engine/cat/walk.ts';
import { addDraft, useDraftsDialog } from '../../../editor/drafts-dialog.tsx';
import { EditorFrame, type EditorPanel } from '../../../editor/editor-frame.tsx';
import { FindingsList } from '../../../editor/findings-list.tsx';
import { FileButtons, useImport } from '../../../editor/level-files.tsx';
import { StatusSign } from '../../../editor/status-sign.tsx';
import { UndoButtons } from '../../../editor/undo-buttons.tsx';
import { cat as game } from '../../../texts/cat.ts';
import { catEditor as t } from '../../../texts/cat-editor.ts';
import { kit } from '../../../texts/editor.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { showToast } from '../../../ui/controls/toast.tsx';
import { GLYPHS } from '../../../ui/controls/tool-glyphs.ts';
import { navigate } from '../../../ui/navigation.ts';
import { decorOf } from '../room/decor.ts';
import { trailOf } from '../room/marks.tsx';
import { RoomView } from '../room/room-view.tsx';
import { draft, drafts, NEW_ROOM, useReview } from './draft.ts';
import { notesOf, readImport } from './notes.ts';
import { Palette, type ToolName } from './palette.tsx';
import { SetupPanel } from './setup-panel.tsx';
import { ShareRoom } from './share-room.tsx';
import { useStage } from './use-stage.tsx';
import './editor.css';

type PanelId = 'build' | 'setup' | 'check' | 'file';

/** It outlives the screen, so that the same tool is still selected after a test play. */
const tool = signal<ToolName>('trap');

export function EditorScreen() {
  const room = draft.value;
  const [open, setOpen] = useState<PanelId>('build');
  const [showsSolution, setShowsSolution] = useState(false);
  const { output: review, isCurrent } = useReview();
  const sound = review !== 'failed' && review?.verdict === 'sound' ? review : undefined;
  const finished = isCurrent ? sound?.room : undefined;
  // An earlier review may be of another draft, which its fix must not reach.
  const notes = (review ? notesOf(review) : []).map((note) =>
    isCurrent ? note : { ...note, action: undefined },
  );
  const { importer, dialog } = useImport({
    game: 'cat',
    maxBytes: LIMITS.fileBytes,
    read: readImport,
    onOpen: (opened) => addDraft(drafts, opened),
  });
  const list = useDraftsDialog(drafts, {
    blank: NEW_ROOM,
    newText: t().startAfresh,
    unnamed: t().unnamed,
    picture: (each) => <RoomView room={each} placements={[]} />,
  });

  const exported = (): string => {
    if (!finished && !parseRoom(room).ok) showToast(t().unfinished);
    return formatRoom(finished ?? room);
  };
  const whyNoLink = (): void => {
    if (isCurrent) setOpen('check');
    showToast(isCurrent ? t().link.solveFirst : t().checking, 'workshop');
  };
  const share = { room: finished, size: 'small', onUnfinished: whyNoLink } as const;
  const test = (): void =>
    checkPieces(room).length > 0 ? showToast(t().mendFirst, 'workshop') : navigate('/arcade/cat/test');

  const { stage, pickUp } = useStage(tool.value, showsSolution ? finished : undefined);
  const isProven = sound?.warnings.every(({ field }) => field !== 'perfect_moves');
  const figures = [
    { label: game().forThree, value: sound?.room.perfect_moves ?? '…' },
    { label: t().proven, value: sound ? t()[isProven ? 'yes' : 'no'] : '…' },
    {
      label: t().steps,
      value: sound ? trailOf(sound.room, callCat(sound.room, solutionOf(sound.room))).length - 1 : '…',
    },
  ];
  const panel = (id: PanelId, side: 'left' | 'right') => ({ id, side, title: t().panels[id] });
  const choose = (name: ToolName): void => {
    tool.value = name;
  };
  const panels: EditorPanel<PanelId>[] = [
    {
      ...panel('build', 'left'),
      content: <Palette chosen={tool.value} onChoose={choose} onPress={pickUp} />,
    },
    { ...panel('setup', 'left'), content: <SetupPanel /> },
    {
      ...panel('check', 'right'),
      isPinned: notes.length > 0,
      content: (
        <>
          <p role="status">{!isCurrent ? t().checking : sound && t().sound}</p>
          <FindingsList notes={notes} />
          {sound && (
            <Button
              size="small"
              tone={showsSolution ? 'blue' : 'cream'}
              aria-pressed={showsSolution}
              onClick={() => setShowsSolution(!showsSolution)}
            >
              {t().showSolution}
            </Button>
          )}
        </>
      ),
    },
    {
      ...panel('file', 'right'),
      content: (
        <>
          <div class="row cat-share">
            <p class="soft">{t().link.ways}</p>
            <ShareRoom {...share}>{t().link.send}</ShareRoom>
          </div>
          <FileButtons importer={importer} name={room.id} text={exported} />
        </>
      ),
    },
  ];

  return (
    <EditorFrame
      title={t().title}
      parent="/arcade/cat"
      ground={decorOf(room).lawn}
      actions={
        <>
          <UndoButtons draft={draft} />
          <Button size="small" icon={GLYPHS.drafts} label={kit().drafts.title} onClick={list.show} />
          <ShareRoom {...share} label={t().link.share} />
          <Button class="editor-play" tone="green" size="small" icon="play" label={t().test} onClick={test}>
            <span>{t().play}</span>
          </Button>
        </>
      }
      status={
        <StatusSign note={notes.find(({ isAdvice }) => !isAdvice)} figures={figures} isBusy={!isCurrent} />
      }
      panels={panels}
      open={open}
      onOpen={setOpen}
    >
      {stage}
      {dialog}
      {list.dialog}
    </EditorFrame>
  );
}
