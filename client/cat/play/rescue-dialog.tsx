import type { ComponentChildren } from 'preact';
import { starsFor } from '../../../engine/cat/placing.ts';
import type { Room } from '../../../engine/cat/room.ts';
import { goBack } from '../../shell/navigation.ts';
import { Button } from '../../shell/ui/button.tsx';
import { Dialog } from '../../shell/ui/dialog.tsx';
import { StarCrest } from '../../shell/ui/star-crest.tsx';
import { Tallies, Tally } from '../../shell/ui/tallies.tsx';
import { catName } from '../names.ts';
import { Portrait } from '../room/portrait.tsx';
import { t } from '../strings.ts';

interface Props {
  readonly room: Room;
  readonly placed: number;
  readonly parent: string;
  readonly onRetry: () => void;
  /** The ways on. */
  readonly children: ComponentChildren;
}

export function RescueDialog({ room, placed, parent, onRetry, children }: Props) {
  const perfectMoves = room.perfect_moves ?? placed;
  const stars = starsFor(placed, perfectMoves);
  return (
    <Dialog title={stars === 3 ? t().perfect : t().rescued} tone="green" crest={<StarCrest stars={stars} />}>
      <div class="cat-outdoors">
        <Portrait room={room} mood="happy" />
      </div>
      <p class="cat-centred">{t().isOut(catName(room))}</p>
      <Tallies>
        <Tally label={t().used}>{placed}</Tally>
        <Tally label={t().forThree}>{perfectMoves}</Tally>
      </Tallies>
      {children}
      <div class="row">
        <Button class="grow" tone="cream" size="small" icon="retry" onClick={onRetry}>
          {t().retry}
        </Button>
        <Button class="grow" tone="cream" size="small" icon="exit" onClick={() => goBack(parent)}>
          {t().leave}
        </Button>
      </div>
    </Dialog>
  );
}
