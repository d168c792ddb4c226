import { useState } from 'preact/hooks';
import { checkPieces } from '../../../../engine/cat/room-checks.ts';
import { parseRoom } from '../../../../engine/cat/room-schema.ts';
import { cat as t } from '../../../texts/cat.ts';
import { catEditor as words } from '../../../texts/cat-editor.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { goBack } from '../../../ui/navigation.ts';
import { LoadingScreen, NoticeScreen } from '../../../ui/notice-screen.tsx';
import { PlayScreen } from '../play/play-screen.tsx';
import { draft, keepTestPlay, useReview } from './draft.ts';
import { ShareRoom } from './share-room.tsx';

const EDITOR = '/arcade/cat/workshop';

/** Plays the draft. Clearing a room that is too large for the solver gives it its solution. */
export function TestScreen() {
  // Another tab may change the draft, but not the room under way.
  const [room] = useState(draft.value);
  const { output: review, isCurrent } = useReview();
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

  // A run keeps the room that it starts with, so it waits for the target.
  if (!review) return <LoadingScreen />;
  const starsFrom = sound ?? (parseRoom(room).ok ? room : undefined);
  return (
    <PlayScreen
      mode={{
        room: { ...room, perfect_moves: starsFrom?.perfect_moves },
        title: words().test,
        parent: EDITOR,
        isDraft: true,
        onSolved: keepTestPlay,
        action: (
          <>
            {back}
            {isCurrent && sound && <ShareRoom room={sound}>{words().link.send}</ShareRoom>}
          </>
        ),
      }}
    />
  );
}
