import { useEffect, useState } from 'preact/hooks';
import { solutionOf } from '../../../../engine/cat/placing.ts';
import { callCat } from '../../../../engine/cat/walk.ts';
import { reducedMotion } from '../../../platform/settings.ts';
import { LessonDialog } from '../../../play/lesson-dialog.tsx';
import { catLessons as t } from '../../../texts/cat.ts';
import { trailOf } from '../room/marks.tsx';
import { RoomView } from '../room/room-view.tsx';
import { WalkPlayback } from '../room/walk-playback.ts';
import { LESSONS, type LessonName } from './lessons.ts';
import './lessons.css';

const BETWEEN_SHOWINGS_MS = 500;

/** A rule, with a walk that the real rules work out. It is shown over and over if `isActed`, and else as tracks. */
export function LessonPage({ name, isActed }: { readonly name: LessonName; readonly isActed: boolean }) {
  const room = LESSONS[name].example;
  const placements = solutionOf(room);
  const walk = callCat(room, placements);
  const [playback] = useState(() => new WalkPlayback(room));
  useEffect(() => {
    const show = (): void => playback.start(walk, show, BETWEEN_SHOWINGS_MS);
    if (isActed) show();
    return () => playback.destroy();
  }, []);
  return (
    <>
      <div class="cat-example">
        <RoomView room={room} placements={placements} playback={playback} trail={trailOf(room, walk)} />
      </div>
      <p class="cat-rule">{t().lessons[name][1]}</p>
    </>
  );
}

export function CatLesson({ name, onDone }: { readonly name: LessonName; readonly onDone: () => void }) {
  const page = <LessonPage name={name} isActed={!reducedMotion.value} />;
  return <LessonDialog title={t().lessons[name][0]} pages={[page]} onDone={onDone} />;
}
