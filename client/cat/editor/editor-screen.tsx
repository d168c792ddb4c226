import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { solutionOf } from '../../../engine/cat/placing.ts';
import { LIMITS } from '../../../engine/cat/room.ts';
import { checkPieces } from '../../../engine/cat/room-checks.ts';
import { parseRoom } from '../../../engine/cat/room-schema.ts';
import { formatRoom } from '../../../engine/cat/room-text.ts';
import { callCat } from '../../../engine/cat/walk.ts';
import { navigate } from '../../shell/navigation.ts';
import { Button } from '../../shell/ui/button.tsx';
import { showToast } from '../../shell/ui/toast.tsx';
import { GLYPHS } from '../../shell/ui/tool-glyphs.ts';
import { EditorFrame, type EditorPanel } from '../../workshop/kit/editor-frame.tsx';
import { FindingsList } from '../../workshop/kit/findings-list.tsx';
import { FileButtons, useImport } from '../../workshop/kit/level-files.tsx';
import { StatusSign } from '../../workshop/kit/status-sign.tsx';
import { UndoButtons } from '../../workshop/kit/undo-buttons.tsx';
import { decorOf } from '../room/decor.ts';
import { trailOf } from '../room/marks.tsx';
import { draft, NEW_ROOM, useReview } from './draft.ts';
import { notesOf, readImport } from './notes.ts';
import { Palette, type ToolName } from './palette.tsx';
import { SetupPanel } from './setup-panel.tsx';
import { words } from './strings.ts';
import { useStage } from './use-stage.tsx';
import './editor.css';

type PanelId = 'build' | 'setup' | 'check' | 'file';

/** It outlives the screen, so that the tool is still in hand after a test play. */
const tool = signal<ToolName>('trap');

export function EditorScreen() {
  const room = draft.value;
  const [open, setOpen] = useState<PanelId>('build');
  const [showsSolution, setShowsSolution] = useState(false);
  const { output: review, isCurrent } = useReview();
  const sound = review !== 'failed' && review?.verdict === 'sound' ? review : undefined;
  const finished = isCurrent ? sound?.room : undefined;
  const notes = review ? notesOf(review) : [];
  const { importer, dialog } = useImport({
    maxBytes: LIMITS.fileBytes,
    read: readImport,
    onOpen: (opened) => draft.edit(() => opened),
  });

  const exported = (): string => {
    if (!finished && !parseRoom(room).ok) showToast(words().unfinished);
    return formatRoom(finished ?? room);
  };
  const startAfresh = (): void => {
    draft.edit(() => NEW_ROOM);
    showToast(words().afresh);
  };
  const test = (): void =>
    checkPieces(room).length > 0 ? showToast(words().mendFirst, 'workshop') : navigate('/arcade/cat/test');

  const { stage, pickUp } = useStage(tool.value, showsSolution ? finished : undefined);
  const isProven = sound?.warnings.every(({ field }) => field !== 'perfect_moves');
  const figures = [
    { label: words().perfect, value: sound?.room.perfect_moves ?? '…' },
    { label: words().proven, value: sound ? words()[isProven ? 'yes' : 'no'] : '…' },
    {
      label: words().steps,
      value: sound ? trailOf(sound.room, callCat(sound.room, solutionOf(sound.room))).length - 1 : '…',
    },
  ];
  const panel = (id: PanelId, side: 'left' | 'right') => ({ id, side, title: words().panels[id] });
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
      isPinned: notes.some(({ isAdvice }) => !isAdvice),
      content: (
        <>
          <p role="status">{!isCurrent ? words().checking : sound && words().sound}</p>
          <FindingsList notes={notes} />
          {sound && (
            <Button
              size="small"
              tone={showsSolution ? 'blue' : 'cream'}
              aria-pressed={showsSolution}
              onClick={() => setShowsSolution(!showsSolution)}
            >
              {words().showSolution}
            </Button>
          )}
        </>
      ),
    },
    {
      ...panel('file', 'right'),
      content: (
        <>
          <FileButtons importer={importer} name={room.id} text={exported} />
          <Button size="small" tone="cream" icon={GLYPHS.plus} onClick={startAfresh}>
            {words().startAfresh}
          </Button>
        </>
      ),
    },
  ];

  return (
    <EditorFrame
      title={words().title}
      parent="/arcade/cat"
      ground={decorOf(room).lawn}
      actions={
        <>
          <UndoButtons draft={draft} />
          <Button tone="green" size="small" icon="play" label={words().test} onClick={test} />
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
    </EditorFrame>
  );
}
