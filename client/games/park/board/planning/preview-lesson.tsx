import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../../../art/projection.ts';
import { planning as t } from '../../../../texts/park.ts';
import { markSeen, unseenLessons } from '../../saves/lessons.ts';

/** One quick tap could end the line before it was read. */
const SENDS_IN_SIGHT = 3;

interface PreviewLessonProps {
  readonly at: Point;
  readonly ridesLeft: number;
  readonly isWelcome: boolean;
  /** The player is holding a ride. */
  readonly isLearnt: boolean;
}

/** One line on the avenue, where it hides nothing, for a player who knows how to send. A hold or a few sends end it for good. */
export function PreviewLesson({ at, ridesLeft, isWelcome, isLearnt }: PreviewLessonProps) {
  const line = useRef<HTMLParagraphElement>(null);
  const positionsSeen = useRef(new Set<number>());
  const isDue = unseenLessons(['send', 'preview']).join() === 'preview';
  useLayoutEffect(() => {
    // A tip about a rule comes first, and the styles hide this line meanwhile.
    if (line.current?.offsetParent) positionsSeen.current.add(ridesLeft);
    if (isDue && (isLearnt || positionsSeen.current.size > SENDS_IN_SIGHT)) markSeen(['preview']);
  });
  if (!isDue || !isWelcome) return null;
  return (
    <p ref={line} class="preview-lesson" style={{ left: at.x, top: at.y }} aria-hidden="true">
      {matchMedia('(hover: hover)').matches ? t().teachHover : t().teachHold}
    </p>
  );
}
