import { useEffect, useState } from 'preact/hooks';
import { solutionOf } from '../../../engine/cat/placing.ts';
import { callCat } from '../../../engine/cat/walk.ts';
import { reducedMotion } from '../../shell/settings.ts';
import { Button } from '../../shell/ui/button.tsx';
import { Dialog } from '../../shell/ui/dialog.tsx';
import { trailOf } from '../room/marks.tsx';
import { RoomView } from '../room/room-view.tsx';
import { Stroll } from '../room/stroll.ts';
import { t } from '../strings.ts';
import { LESSONS, type LessonName } from './lessons.ts';
import { words } from './strings.ts';
import './lessons.css';

const BETWEEN_SHOWINGS_MS = 500;

/** A rule, with a walk that the real rules work out. It is shown over and over if `isActed`, and else as tracks. */
export function LessonCard({ name, isActed }: { readonly name: LessonName; readonly isActed: boolean }) {
  const room = LESSONS[name].example;
  const placements = solutionOf(room);
  const walk = callCat(room, placements);
  const [stroll] = useState(() => new Stroll(room));
  useEffect(() => {
    const show = (): void => stroll.start(walk, show, BETWEEN_SHOWINGS_MS);
    if (isActed) show();
    return () => stroll.destroy();
  }, []);
  return (
    <>
      <div class="cat-example">
        <RoomView room={room} placements={placements} stroll={stroll} trail={trailOf(room, walk)} />
      </div>
      <p class="cat-rule">{words()[name][1]}</p>
    </>
  );
}

export function LessonDialog({ name, onClose }: { readonly name: LessonName; readonly onClose: () => void }) {
  return (
    <Dialog title={words()[name][0]} onClose={onClose}>
      <LessonCard name={name} isActed={!reducedMotion.value} />
      <Button tone="green" icon="check" primary onClick={onClose}>
        {t().gotIt}
      </Button>
    </Dialog>
  );
}
