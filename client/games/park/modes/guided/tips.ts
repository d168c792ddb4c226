// Which rule a move has just run into, and the ride that shows it best.
import { hasClearPath } from '../../../../../engine/park/depot.ts';
import { RIDE_SIZES } from '../../../../../engine/park/pieces.ts';
import type { Refusal } from '../../../../../engine/park/refusal.ts';
import { countParked, lockCount, type ParkState } from '../../../../../engine/park/state.ts';
import type { Attempt } from '../../board/play/controller.ts';
import type { Rule } from '../../saves/lessons.ts';

interface Tip {
  readonly rule: Rule;
  /** The ride that it is pinned to, in the depot or in a bay. */
  readonly ride: string;
}

/** Every tip that is true now, the most telling first. `state` is the position after the attempt, if there was one. */
export function tipsFor(state: ParkState, attempt: Attempt | undefined): Tip[] {
  const tips = attempt?.refusal
    ? tipsForRefusal(state, attempt.refusal)
    : attempt
      ? tipsAfterMove(state)
      : firstTips(state);
  return tips.flatMap(([rule, ride]) => (ride ? { rule, ride: ride.id } : []));
}

type Candidates = [Rule, { readonly id: string } | null | undefined][];

function firstTips(state: ParkState): Candidates {
  const free = state.depot.filter((ride) => hasClearPath(state, ride) && lockCount(ride, state) === 0);
  return [['send', free.find(({ color }) => state.plaza.some((group) => group.color === color)) ?? free[0]]];
}

function tipsForRefusal({ depot, bays }: ParkState, refusal: Refusal): Candidates {
  if (refusal.code === 'no-free-bay') return [['bays', bays.at(-1)]];
  const tapped = depot.find(({ id }) => 'ride' in refusal && id === refusal.ride);
  if (refusal.code === 'locked') return [['maintenance', tapped]];
  if (refusal.code !== 'blocked' || !tapped) return [];
  const blockers = depot.filter(({ id }) => refusal.blockers.rides.includes(id));
  return [
    ['rail', blockers.find(({ rail }) => rail)],
    ['obstacle', refusal.blockers.obstacles.length > 0 && !tapped.rail ? tapped : undefined],
    ['rail', tapped.rail ? tapped : undefined],
    ['blocking', blockers[0]],
    ['mystery', tapped.hidden ? tapped : undefined],
    ['wide', RIDE_SIZES[tapped.kind].width > 1 ? tapped : undefined],
  ];
}

function tipsAfterMove({ bays, plaza }: ParkState): Candidates {
  return [
    // Told with the last bay still free, while the player can do something about it.
    ['bays', countParked(bays) >= bays.length - 1 ? bays.findLast(Boolean) : undefined],
    ['groups', bays.find((ride) => plaza.some(({ color }) => color === ride?.color))],
  ];
}
