import { CAROUSEL, COASTER, GUEST_HEADINGS, GUEST_LOOKS, TRAILER_HEADINGS } from '../../../art/dimensions.ts';
import { drawBayRide } from '../../../art/figures/bay-ride.ts';
import { drawGuest } from '../../../art/figures/guest.ts';
import { drawRoadRide } from '../../../art/figures/road-ride.ts';
import { times } from '../../../art/math.ts';
import type { Drawing } from '../../../art/pen.ts';
import { TURN } from '../../../art/projection.ts';
import type { Board } from '../../../engine/park/level.ts';

/** Drawings that exist only to be baked ahead of time, so that no picture is missing when it is first needed. */

/** Guests in every heading and stride. */
export const walkingGuests: Drawing = (pen) => {
  for (let heading = 0; heading < GUEST_HEADINGS; heading++) {
    for (let look = 0; look < GUEST_LOOKS; look++) {
      drawGuest(pen, {
        color: 'R',
        look,
        facing: (heading / GUEST_HEADINGS) * TURN,
        step: look - 1,
        sway: 0,
      });
    }
  }
};

/** Enough moments of a turn to include every picture of every ride's moving parts. */
const MOMENTS = COASTER.steps * CAROUSEL.canopySteps;

/** A board's rides on the road and in a bay, those parts first that a tap needs soonest. */
export function movingRides({ rides }: Board): Drawing {
  const kinds = [...new Set(rides.map(({ kind }) => kind))];
  return (pen) => {
    for (const kind of kinds) {
      for (let step = 0; step < TRAILER_HEADINGS; step++)
        drawRoadRide(pen, kind, 'R', (step / TRAILER_HEADINGS) * TURN);
    }
    for (let moment = 0; moment < MOMENTS; moment += 1) {
      const motion = {
        riders: times(moment < 2 ? GUEST_LOOKS : 0, (look) => look),
        turns: moment / MOMENTS,
        thrill: moment % 2,
      };
      for (const kind of kinds)
        drawBayRide(pen, { kind, color: 'R', facing: moment % 2 ? 1 : -1, unfolded: 1 }, motion);
    }
    pen.stamp(['craneHook']);
  };
}
