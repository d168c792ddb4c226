import { useState } from 'preact/hooks';
import { present } from '../../../../engine/core/result.ts';
import { chapterOf } from '../../../../engine/prism/chapters.ts';
import { canTurn } from '../../../../engine/prism/level.ts';
import { turnsAfter } from '../../../../engine/prism/rules.ts';
import { challengePath } from '../../../../engine/site/challenge.ts';
import type { LevelChallenge } from '../../../../engine/site/level-challenge.ts';
import type { Command } from '../../../platform/input/commands.ts';
import { LevelToBeat } from '../../../play/challenge/level-contest.tsx';
import { LessonDialog } from '../../../play/lesson-dialog.tsx';
import { PlayFrame } from '../../../play/play-frame.tsx';
import { play } from '../../../texts/first.ts';
import { prism as t } from '../../../texts/prism.ts';
import { BoardView, Hand, placeAt } from '../board/board-view.tsx';
import { prismStars } from '../cabinet/record.ts';
import { campaign, isCleared, levelAt } from '../campaign.ts';
import { contest } from '../contest.ts';
import { Lesson } from '../lessons/lesson.tsx';
import { THEMES } from '../themes.ts';
import { Dock, Hud } from './bars.tsx';
import { describePiece, namePiece } from './narration.ts';
import { PieceButtons } from './piece-buttons.tsx';
import { ResultDialog } from './result-dialog.tsx';
import { PrismRun } from './run.ts';
import { Skyline } from './skyline.tsx';
import './play.css';

interface Props {
  readonly number: number;
  /** A friend's result on it. The level may then be one that is still locked, which a clear must not open. */
  readonly rival?: LevelChallenge;
}

export function PlayScreen({ number, rival }: Props) {
  const { idea, first } = present(chapterOf(number));
  const title = play().level(number);
  const isNewIdea = number === first && !isCleared(number) && !campaign.whyLocked(number);
  // The very first level needs no lesson: the hand says it all.
  const [run] = useState(
    () =>
      new PrismRun(
        levelAt(number),
        (stars) => {
          if (!campaign.whyLocked(number)) prismStars.award(number, stars);
        },
        isNewIdea && number > 1 ? idea : undefined,
        rival && challengePath(contest.rules, rival),
      ),
  );
  const [isStranger] = useState(() => rival !== undefined && prismStars.cleared === 0);
  const { level, sitting } = run;
  const [taps, phase] = [run.taps.value, sitting.phase.value];
  const onCommand = (command: Command): boolean => {
    if (command.type !== 'shortcut') return false;
    if (command.code === 'KeyZ') run.undo();
    else if (command.code === 'KeyH') run.hint();
    else return false;
    return true;
  };

  const { night, dusk, frame } = THEMES[idea];
  const isGuided = isNewIdea && number === 1 && taps.length === 0;
  const hinted = level.pieces.find((_, index) => index === run.hinted.value);
  const pointedAt = hinted ?? (isGuided && level.pieces.find(canTurn));
  return (
    <PlayFrame
      sitting={sitting}
      title={title}
      parent="/arcade/prism"
      main={{ class: 'prism-play', style: { '--night': night, '--dusk': dusk, '--frame': frame } }}
      onCommand={onCommand}
      pause={{ helpHref: '/arcade/prism/help', summary: <p>{`${title} · ${t().chapters[idea]}`}</p> }}
      lessons={(ideas) => (
        <LessonDialog
          title={t().chapters[idea]}
          pages={ideas.map((each) => <Lesson key={each} idea={each} />)}
          onDone={() => sitting.endLessons(ideas)}
        />
      )}
      result={() => <ResultDialog number={number} run={run} rival={rival} />}
    >
      <Skyline />
      <Hud title={title} run={run} />
      {rival && <LevelToBeat contest={contest} rival={rival} />}
      <div class={phase === 'playing' || phase === 'ending' ? 'prism-stage prism-live' : 'prism-stage'}>
        <BoardView board={level} taps={taps} showsParts={idea !== 'mirrors' && idea !== 'splitters'}>
          <PieceButtons run={run} />
          {hinted && <div class="prism-cell prism-hinted" style={placeAt(hinted.at)} />}
          {pointedAt && <Hand at={pointedAt.at} />}
        </BoardView>
      </div>
      {isStranger && <p class="prism-goal">{t().goal}</p>}
      <Dock run={run} />
      <Announcer run={run} />
    </PlayFrame>
  );
}

/** Gives a hint, or says how the last piece turned now stands and how the board does. */
function Announcer({ run: { level, taps, picture, lit, moods, hinted } }: { readonly run: PrismRun }) {
  const last = taps.value.at(-1);
  const piece =
    last !== undefined && describePiece(level, picture.value, last, turnsAfter(level, taps.value)[last] ?? 0);
  return (
    <p class="visually-hidden" role="status">
      {hinted.value === undefined
        ? [piece, t().lit(lit.value, moods.value.length)].filter(Boolean).join('. ')
        : t().narration.hint(namePiece(level, hinted.value))}
    </p>
  );
}
