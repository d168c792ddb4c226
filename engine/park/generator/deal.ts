import type { Random } from '../../core/random.ts';
import type { Ride } from '../level.ts';
import { type Color, MAX_GROUP_SIZE, RIDE_SIZES } from '../pieces.ts';
import { formatQueue } from '../queue.ts';
import type { Recipe } from './recipe.ts';

export type QueueRecipe = Pick<Recipe, 'open' | 'streakPercent' | 'groupPercent'>;

interface OpenRide {
  readonly color: Color;
  freeSeats: number;
}

/**
 * Deals a queue by simulation: a few rides of the exit order are open at a time, and
 * each group is seated by the boarding rule. Seats and guests come out equal in every colour. In play, guests board
 * before the next ride has come, so a ride can get other guests than it was dealt; only the solver proves a queue.
 */
export function dealQueue(
  exitOrder: readonly Pick<Ride, 'kind' | 'color' | 'maintenance'>[],
  recipe: QueueRecipe,
  random: Random,
): string {
  const groups: { color: Color; size: number }[] = [];
  const open: OpenRide[] = [];
  let opened = 0;
  let previous: OpenRide | undefined;

  for (;;) {
    for (let next = exitOrder[opened]; next && open.length < recipe.open; next = exitOrder[++opened]) {
      const departed = opened - open.length;
      if (open.length > 0 && (next.maintenance ?? 0) > departed) break;
      open.push({ color: next.color, freeSeats: RIDE_SIZES[next.kind].seats });
    }
    if (open.length === 0) return formatQueue(groups);

    const chosen = previous?.freeSeats && random.chance(recipe.streakPercent) ? previous : random.pick(open);
    const wished = random.chance(recipe.groupPercent) ? 2 + random.below(MAX_GROUP_SIZE - 1) : 1;
    const size = Math.min(wished, chosen.freeSeats);
    const boarded = open.reduce(
      (best, ride) =>
        ride.color === best.color && ride.freeSeats >= size && ride.freeSeats < best.freeSeats ? ride : best,
      chosen,
    );
    groups.push({ color: chosen.color, size });
    boarded.freeSeats -= size;
    if (boarded.freeSeats === 0) open.splice(open.indexOf(boarded), 1);
    previous = chosen;
  }
}
