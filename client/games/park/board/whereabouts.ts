import type { Zone } from '../../../../engine/park/zones.ts';
import type { ParkView } from './view.ts';

export interface Visit {
  readonly zone: Zone;
  view?: ParkView;
}

/** The zone that fills the screen, if one does, and its board once that is drawn. The music follows it. */
export const whereabouts: { now?: Visit | undefined } = {};

/** Returns how to leave. */
export function enterZone(visit: Visit): () => void {
  whereabouts.now = visit;
  return () => {
    if (whereabouts.now === visit) whereabouts.now = undefined;
  };
}
