import { useCallback, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { present } from '../../../engine/core/result.ts';
import { chapterOf } from '../../../engine/prism/chapters.ts';
import { canTurn } from '../../../engine/prism/level.ts';
import { turnsAfter } from '../../../engine/prism/rules.ts';
import { useCommands } from '../../platform/input/commands.ts';
import { holdRelease } from '../../platform/offline/release.ts';
import { usePauseTriggers } from '../../shell/pause.ts';
import { PauseDialog } from '../../shell/pause-dialog.tsx';
import { useScreen } from '../../shell/ui/screen.tsx';
import { BoardView } from '../board/board-view.tsx';
import { Hand } from '../board/hand.tsx';
import { campaign, isCleared, levelAt } from '../campaign.ts';
import { LessonDialog } from '../lessons/lesson.tsx';
import { t } from '../strings.ts';
import { THEMES } from '../themes.ts';
import { Attempt } from './attempt.ts';
import { Dock, Hud } from './bars.tsx';
import { describePiece } from './narration.ts';
import { PieceButtons } from './piece-buttons.tsx';
import { ResultDialog } from './result-dialog.tsx';
import { Skyline } from './skyline.tsx';
import './play.css';

/** How long the solved board is left to shine before the result covers it. */
const ADMIRE_MS = 1100;

export function PlayScreen({ number }: { readonly number: number }) {
  const { idea, first } = present(chapterOf(number));
  const title = t().level(number);
  const main = useScreen<HTMLElement>(title);
  const [attempt] = useState(
    () => new Attempt(levelAt(number), (stars) => campaign.stars.award(number, stars)),
  );
  const { level, isSolved } = attempt;
  const taps = attempt.taps.value;
  const isLesson = number === first && !isCleared(number) && taps.length === 0;
  // The very first level needs no card: the hand says it all.
  const [dialog, setDialog] = useState<'lesson' | 'pause' | 'result' | undefined>(
    isLesson && number > 1 ? 'lesson' : undefined,
  );
  const pause = useCallback(() => setDialog('pause'), []);
  const resume = (): void => setDialog(undefined);

  useEffect(holdRelease, []);
  useEffect(() => {
    if (!isSolved) return undefined;
    const timer = setTimeout(() => setDialog('result'), ADMIRE_MS);
    return () => {
      clearTimeout(timer);
      resume();
    };
  }, [isSolved]);
  // A lesson opens before anything on the board has had the focus, so it has nowhere to hand it back to.
  useLayoutEffect(() => {
    if (dialog || document.activeElement !== document.body) return;
    main.current?.querySelector<HTMLElement>('[data-primary]')?.focus();
  }, [dialog, main]);
  usePauseTriggers(!dialog && !isSolved, pause);
  useCommands((command) => {
    const code = command.type === 'shortcut' && !isSolved && command.code;
    if (code === 'KeyZ') attempt.undo();
    if (code === 'KeyR') attempt.restart();
    return code === 'KeyZ' || code === 'KeyR';
  });

  const { night, dusk, frame } = THEMES[idea];
  const pointedAt = isLesson && number === 1 && level.pieces.find(canTurn);
  return (
    <main
      ref={main}
      class="prism-play"
      style={{ '--night': night, '--dusk': dusk, '--frame': frame }}
      tabIndex={-1}
    >
      <Skyline />
      <Hud title={title} attempt={attempt} onPause={pause} />
      <div class={dialog ? 'prism-stage' : 'prism-stage prism-live'}>
        <BoardView board={level} taps={taps} showsParts={idea !== 'mirrors' && idea !== 'splitters'}>
          <PieceButtons attempt={attempt} />
          {pointedAt && <Hand at={pointedAt.at} />}
        </BoardView>
      </div>
      <Dock attempt={attempt} />
      <Announcer attempt={attempt} />
      {dialog === 'lesson' && <LessonDialog idea={idea} onDone={resume} />}
      {dialog === 'result' && isSolved && <ResultDialog number={number} attempt={attempt} />}
      {dialog === 'pause' && (
        <PauseDialog
          parent="/arcade/prism"
          helpHref="/arcade/prism/help"
          onResume={resume}
          onRestart={() => {
            attempt.restart();
            resume();
          }}
        >
          <p>{`${title} · ${t().chapters[idea]}`}</p>
        </PauseDialog>
      )}
    </main>
  );
}

/** Says how the last piece turned now stands, and how the board does. */
function Announcer({ attempt: { level, taps, picture, lit, moods } }: { readonly attempt: Attempt }) {
  const last = taps.value.at(-1);
  const piece =
    last !== undefined && describePiece(level, picture.value, last, turnsAfter(level, taps.value)[last] ?? 0);
  return (
    <p class="visually-hidden" role="status">
      {[piece, t().lit(lit.value, moods.value.length)].filter(Boolean).join('. ')}
    </p>
  );
}
