import { useMemo } from 'preact/hooks';
import { drawEmptyPark, PARK_BOUNDS } from '../../../../art/figures/diorama.ts';
import { openAttractions } from '../../../../engine/park/attractions.ts';
import { BakedPicture } from '../../../gfx/baked-picture.tsx';
import { Picture } from '../../../gfx/picture.tsx';
import { parkCabinet as t } from '../../../texts/first.ts';
import { lazy } from '../../../ui/lazy.tsx';
import { ParkSign } from '../own-park/park-sign.tsx';
import { builtOf } from '../saves/attractions.ts';
import { countStars } from '../saves/totals.ts';
import './home-park.css';

// It is baked here, since a file would have to come before a newcomer's first move.
const LAWN = { bounds: PARK_BOUNDS, drawing: drawEmptyPark };
const OwnPark = lazy(async () => (await import('../own-park/own-park.tsx')).OwnPark, {
  loading: null,
  failed: null,
});

/** A built picture of the park is there at once, and gives way when the moving one has been baked. */
function GrownPark({ open }: { readonly open: number }) {
  const built = useMemo(() => builtOf(open), [open]);
  return (
    <>
      <OwnPark />
      <Picture class="park-still" of={PICTURES.parks[built]} />
    </>
  );
}

/** The player's own park. For a newcomer it is a gate and a lawn, which need nothing more to be fetched. */
export function HomePark() {
  const open = openAttractions(countStars()).length;
  return (
    <div class="own-park">
      {open > 0 ? (
        <GrownPark open={open} />
      ) : (
        <>
          <BakedPicture of={LAWN} />
          <ParkSign text={t().firstStar} share={0} />
        </>
      )}
    </div>
  );
}
