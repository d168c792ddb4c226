import { useState } from 'preact/hooks';
import type { Placements } from '../../../engine/cat/placing.ts';
import { withSolution } from '../../../engine/cat/review.ts';
import { checkPieces } from '../../../engine/cat/room-checks.ts';
import { goBack } from '../../shell/navigation.ts';
import { NoticeScreen } from '../../shell/notice-screen.tsx';
import { Button } from '../../shell/ui/button.tsx';
import { PlayScreen } from '../play/play-screen.tsx';
import { t } from '../strings.ts';
import { draft, useReview } from './draft.ts';
import { words } from './strings.ts';

const EDITOR = '/arcade/cat/workshop';

/** Plays the draft. Clearing a room that is too large for the solver gives it its solution. */
export function TestScreen() {
  // Another tab may change the draft, but not the room under way.
  const [room] = useState(draft.value);
  const { output: review } = useReview();
  const sound = review !== 'failed' && review?.verdict === 'sound' ? review.room : undefined;
  const back = (
    <Button tone="green" primary onClick={() => goBack(EDITOR)}>
      {t().backToEditor}
    </Button>
  );
  if (checkPieces(room).length > 0) {
    return (
      <NoticeScreen title={words().test} text={words().mendFirst}>
        {back}
      </NoticeScreen>
    );
  }

  const keep = (placements: Placements): void => {
    const shortest = Object.keys(sound?.solution ?? {}).length;
    if (!sound || placements.length < shortest) draft.edit((now) => withSolution(now, placements));
  };
  return (
    <PlayScreen
      visit={{
        room: { ...room, perfect_moves: sound?.perfect_moves },
        title: words().test,
        parent: EDITOR,
        placements: [],
        onSolved: keep,
        onward: back,
      }}
    />
  );
}
