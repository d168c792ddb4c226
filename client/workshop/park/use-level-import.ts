import { LIMITS } from '../../../engine/park/level.ts';
import type { Sketch } from '../../../engine/park/workshop/sketch.ts';
import { navigate } from '../../shell/navigation.ts';
import { wordPlace } from '../kit/file-problems.ts';
import { type Reading, useImport } from '../kit/level-files.tsx';
import { draft } from './draft.ts';
import { wordFileFinding } from './file-findings.ts';
import { runJob } from './jobs.ts';
import { ROOM_EDITOR } from './menu-dialog.tsx';
import { t } from './strings.ts';

async function read(file: Uint8Array | string): Promise<Reading<Sketch>> {
  const { sketch, findings, isRoom } = await runJob('read', file);
  if (isRoom)
    return { notes: [{ text: t().isRoom, action: { label: t().go, run: () => navigate(ROOM_EDITOR) } }] };
  const notes = findings.map((finding) => ({ place: wordPlace(finding), text: wordFileFinding(finding) }));
  return { value: sketch, notes };
}

export function useLevelImport(onOpened: () => void) {
  const onOpen = (sketch: Sketch): void => {
    draft.edit(() => sketch);
    onOpened();
  };
  return useImport({ maxBytes: LIMITS.fileBytes, read, onOpen });
}
