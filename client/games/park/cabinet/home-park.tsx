import { drawEmptyPark, PARK_BOUNDS } from '../../../../art/figures/diorama.ts';
import { BakedPicture } from '../../../gfx/baked-picture.tsx';
import { parkCabinet as t } from '../../../texts/first.ts';
import { lazy } from '../../../ui/lazy.tsx';
import { ParkSign } from '../own-park/park-sign.tsx';
import { countStars } from '../saves/totals.ts';
import './home-park.css';

// It is baked here, since a file would have to come before a newcomer's first move.
const lawn = <BakedPicture of={{ bounds: PARK_BOUNDS, drawing: drawEmptyPark }} />;
const OwnPark = lazy(async () => (await import('../own-park/own-park.tsx')).OwnPark, {
  loading: <canvas />,
  failed: lawn,
});

/** The player's own park. For a newcomer it is a gate and a lawn, which need nothing more to be fetched. */
export function HomePark() {
  return (
    <div class="own-park">
      {countStars() > 0 ? (
        <OwnPark />
      ) : (
        <>
          {lawn}
          <ParkSign text={t().firstStar} share={0} />
        </>
      )}
    </div>
  );
}
