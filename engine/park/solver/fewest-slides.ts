import type { Move } from '../moves.ts';
import { isWinning, type Outlook } from './outlook.ts';
import type { Arrangement } from './packed-depot.ts';
import type { PackedPark } from './packed-park.ts';
import { idOf } from './route.ts';

interface Visit {
  readonly outlook: Outlook;
  readonly remains: number;
  readonly arrangement: Arrangement;
  readonly moves: readonly Move[];
}

/** Of all the ways to clear a park that an outlook holds, one with the fewest slides. */
export function clearWithFewestSlides(park: PackedPark, start: Outlook): readonly Move[] {
  const { depot } = park;
  const seen = new Map<Outlook, Set<Arrangement>>();
  const visit = (visits: Visit[], next: Visit): void => {
    const arrangements = seen.get(next.outlook) ?? new Set();
    if (!arrangements.has(next.arrangement)) visits.push(next);
    seen.set(next.outlook, arrangements.add(next.arrangement));
  };

  // Each round holds all that one more slide reaches. Sends are free, so they join the round while it is gone through.
  let round: Visit[] = [];
  visit(round, {
    outlook: start,
    remains: (1 << park.rides.length) - 1,
    arrangement: depot.start,
    moves: [],
  });
  while (round.length > 0) {
    for (const { outlook, remains, arrangement, moves } of round) {
      if (remains === 0) return moves;
      const blocked = depot.blockedByRails(remains, arrangement);
      for (const { ride, next } of outlook.sends) {
        if (!isWinning(next) || blocked & (1 << ride)) continue;
        const send: Move = { type: 'send', ride: idOf(park, ride) };
        visit(round, {
          outlook: next,
          remains: remains & ~(1 << ride),
          arrangement,
          moves: [...moves, send],
        });
      }
    }
    const nextRound: Visit[] = [];
    // The furthest come first, so that a slide is made when it is needed, as a person would make it.
    for (const from of round.sort((a, b) => b.moves.length - a.moves.length)) {
      for (const { ride, distance, arrangement } of depot.slidesFrom(from.remains, from.arrangement)) {
        const slide: Move = { type: 'slide', ride: idOf(park, ride), distance };
        visit(nextRound, { ...from, arrangement, moves: [...from.moves, slide] });
      }
    }
    round = nextRound;
  }
  throw new Error('The outlook holds no way to clear the park');
}
