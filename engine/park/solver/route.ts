import { present } from '../../core/result.ts';
import type { Move } from '../moves.ts';
import type { Arrangement } from './packed-depot.ts';
import type { PackedPark } from './packed-park.ts';

interface Route {
  readonly arrangement: Arrangement;
  readonly slides: readonly Move[];
}

/** Turns an order of sends that the search has proven into moves, with the fewest slides before each send. */
export function movesFor(park: PackedPark, order: readonly number[]): Move[] {
  const moves: Move[] = [];
  let remains = (1 << park.rides.length) - 1;
  let arrangement = park.depot.start;
  for (const ride of order) {
    const route = routeOut(park, remains, arrangement, ride);
    moves.push(...route.slides, { type: 'send', ride: idOf(park, ride) });
    arrangement = route.arrangement;
    remains &= ~(1 << ride);
  }
  return moves;
}

function routeOut(park: PackedPark, remains: number, start: Arrangement, ride: number): Route {
  const { depot } = park;
  const isOut = (arrangement: Arrangement): boolean =>
    (depot.blockedByRails(remains, arrangement) & (1 << ride)) === 0;
  const stay: Route = { arrangement: start, slides: [] };
  if (isOut(start)) return stay;

  // A Map's iterator also yields the entries added while it runs, which makes this a breadth-first search.
  const routes = new Map([[start, stay]]);
  for (const from of routes.values()) {
    for (const { ride: slider, distance, arrangement } of depot.slidesFrom(remains, from.arrangement)) {
      if (routes.has(arrangement)) continue;
      const slide: Move = { type: 'slide', ride: idOf(park, slider), distance };
      const route = { arrangement, slides: [...from.slides, slide] };
      if (isOut(arrangement)) return route;
      routes.set(arrangement, route);
    }
  }
  throw new Error(`The search sent ride ${idOf(park, ride)}, which no slides free`);
}

export function idOf(park: PackedPark, ride: number): string {
  return present(park.state.depot[ride], `ride number ${ride}`).id;
}
