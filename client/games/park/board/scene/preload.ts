import { GUEST_HEADINGS, GUEST_LOOKS, TOY_HEADINGS } from '../../../../../art/dimensions.ts';
import { drawGuest, drawRider } from '../../../../../art/figures/guest.ts';
import { AT_REST, drawOpenRide } from '../../../../../art/figures/open-ride.ts';
import { drawRoadRide } from '../../../../../art/figures/road-ride.ts';
import type { Drawing } from '../../../../../art/pen.ts';
import { TURN } from '../../../../../art/projection.ts';
import type { Board } from '../../../../../engine/park/level.ts';

/**
 * These drawings are never shown. Their models are baked ahead of time, so that no picture is missing when it is first
 * needed.
 */

/** Guests in every heading and stride. */
const walkingGuests: Drawing = (pen) => {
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
const MOMENTS = 48;

export interface Preloads {
  /** Wanted in the first moments, before any move. */
  readonly opening: Drawing;
  /** Wanted once a ride is sent, those parts first that a tap needs soonest. */
  readonly later: Drawing;
}

/**
 * Every picture that play on a board may need. Under reduced motion nothing walks, drives or turns, which leaves
 * little.
 */
export function preloadsOf({ rides }: Board, reducedMotion: boolean): Preloads {
  const kinds = [...new Set(rides.map(({ kind }) => kind))];
  const later: Drawing = (pen) => {
    for (const kind of reducedMotion ? [] : kinds) {
      for (let step = 0; step < TOY_HEADINGS; step++)
        drawRoadRide(pen, { kind, livery: 'R' }, (step / TOY_HEADINGS) * TURN);
    }
    for (const facing of [-1, 1]) pen.stamp(['stage', facing]);
    for (let look = 0; look < GUEST_LOOKS; look++) drawRider(pen, look, look === 0, {});
    for (let moment = 0; moment < (reducedMotion ? 1 : MOMENTS); moment++) {
      for (const kind of kinds) drawOpenRide(pen, kind, { ...AT_REST, turns: moment / MOMENTS });
    }
    pen.stamp(['craneHook']);
  };
  return { opening: reducedMotion ? () => {} : walkingGuests, later };
}
