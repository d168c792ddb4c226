import type { Color, RideKind } from '../engine/park/pieces.ts';
import { type DepotLook, drawDepotRide, OVERHANG, sizeOf } from './figures/depot-ride.ts';
import { BALLOON_PITCH, drawGroup, standingGroup } from './figures/group.ts';
import { drawOpenRide } from './figures/open-ride.ts';
import { times } from './math.ts';
import type { Livery } from './palette.ts';
import type { Art, Drawing } from './pen.ts';

/** A toy by itself, as the editor and the lessons show it. */
export type Subject =
  | { readonly type: 'open-ride'; readonly kind: RideKind; readonly livery: Livery; readonly riders?: number }
  | ({ readonly type: 'depot-ride' } & Pick<DepotLook, 'kind' | 'dir' | 'livery'> & Partial<DepotLook>)
  | { readonly type: 'guests'; readonly color: Color; readonly size?: number; readonly look?: number }
  /** Any one model or flat drawing, such as `['fountain']` or `['tree', '#4FC25A']`. */
  | { readonly type: 'prop'; readonly art: Art; readonly bounds?: Bounds };

/** The part of a drawing to show, in units from its origin. */
type Bounds = readonly [left: number, top: number, width: number, height: number];

export interface Portrait {
  readonly bounds: Bounds;
  readonly drawing: Drawing;
}

export function portraitOf(subject: Subject): Portrait {
  switch (subject.type) {
    case 'open-ride': {
      const motion = { riders: times(subject.riders ?? 0, (seat) => seat), turns: 0, speed: 0 };
      return {
        bounds: [-52, -82, 104, 104],
        drawing: (pen) =>
          pen.within({ livery: subject.livery }, () => drawOpenRide(pen, subject.kind, motion)),
      };
    }
    case 'depot-ride': {
      const { width, height } = sizeOf(subject);
      return {
        bounds: [-width / 2 - 6, -height / 2 - OVERHANG, width + 12, height + 2 * OVERHANG],
        drawing: (pen) => drawDepotRide(pen, { rail: false, lock: 0, ...subject }),
      };
    }
    case 'guests': {
      const { color, size = 1, look = 0 } = subject;
      const width = size * BALLOON_PITCH + 9;
      return {
        bounds: [-width / 2, -48, width, 60],
        drawing: (pen) => drawGroup(pen, standingGroup(color, size, look)),
      };
    }
    case 'prop':
      return { bounds: subject.bounds ?? [-30, -48, 60, 68], drawing: (pen) => pen.stamp(subject.art) };
  }
}
