import { useMemo, useState } from 'preact/hooks';
import { PARK_BOUNDS } from '../../../../art/figures/diorama.ts';
import { ARRIVAL_S, drawOwnPark } from '../../../../art/figures/own-park.ts';
import { type Attraction, nextAttraction, openAttractions } from '../../../../engine/park/attractions.ts';
import { playSound } from '../../../platform/audio/sound.ts';
import { reducedMotion } from '../../../platform/settings.ts';
import { ownPark as t } from '../../../texts/park.ts';
import { cueSound } from '../board/sounds.ts';
import { builtOf, noteArrived } from '../saves/attractions.ts';
import { countStars } from '../saves/totals.ts';
import { LivePicture, type Show } from './live-picture.tsx';
import { ParkSign } from './park-sign.tsx';

/** The park that the player's stars have built, and a sign that says what comes next. */
export function OwnPark() {
  const stars = countStars();
  const open = openAttractions(stars);
  const [arriving, setArriving] = useState<Attraction>();
  const show = useMemo((): Show => {
    const park = { open: open.length, built: builtOf(open.length) };
    const lengthS = (park.open - park.built) * ARRIVAL_S + 1;
    let announced = -1;
    return {
      bounds: PARK_BOUNDS,
      drop: 0.7,
      lengthS,
      draw: (pen, seconds) => drawOwnPark(pen, park, seconds),
      onShown(seconds) {
        const count = Math.min(park.open, park.built + Math.ceil(Math.max(0, seconds - 0.3) / ARRIVAL_S));
        // Without motion, the sign is all there is of an arrival, so it stays.
        if (seconds > lengthS && !reducedMotion.peek()) setArriving(undefined);
        if (count === announced) return;
        announced = count;
        noteArrived(count);
        if (count === park.built) return;
        setArriving(open[count - 1]);
        playSound(cueSound({ type: 'filled-at-once' }));
      },
    };
  }, [open.length]);

  const next = nextAttraction(stars);
  const words = (): string => {
    if (arriving) return t().opened(t().attractions[arriving]);
    return next ? t().toGo(t().attractions[next.attraction], next.starsLeft) : t().complete;
  };
  return (
    <>
      <LivePicture show={show} label={t().picture(open.map((each) => t().attractions[each]))} />
      <ParkSign text={words()} share={arriving ? 1 : (next?.share ?? 1)} />
    </>
  );
}
