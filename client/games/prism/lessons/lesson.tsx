import { useEffect, useState } from 'preact/hooks';
import { present } from '../../../../engine/core/result.ts';
import type { Idea } from '../../../../engine/prism/chapters.ts';
import { reducedMotion } from '../../../platform/settings.ts';
import { prismLessons as t } from '../../../texts/prism.ts';
import { BoardView, Hand } from '../board/board-view.tsx';
import { THEMES } from '../themes.ts';
import { EXAMPLES } from './examples.ts';
import './lessons.css';

const BEFORE_TAP_MS = 1400;
const AFTER_TAP_MS = 2400;

/** An idea's example, solved over and over, above a line about it. Without motion it stays solved. */
export function Lesson({ idea }: { readonly idea: Idea }) {
  const [isTapped, setTapped] = useState(false);
  const isStill = reducedMotion.value;
  useEffect(() => {
    if (isStill) return undefined;
    const timer = setTimeout(() => setTapped(!isTapped), isTapped ? AFTER_TAP_MS : BEFORE_TAP_MS);
    return () => clearTimeout(timer);
  }, [isTapped, isStill]);
  const board = EXAMPLES[idea];
  const isSolved = isTapped || isStill;
  return (
    <>
      <div class="prism-example" style={{ '--frame': THEMES[idea].frame }}>
        <BoardView board={board} taps={isSolved ? [0] : []} showsParts={idea === 'mixing'}>
          {!isSolved && <Hand at={present(board.pieces[0]).at} />}
        </BoardView>
      </div>
      <p>{t().lessons[idea]}</p>
    </>
  );
}
