import { splitMoves } from './moves.ts';

/** The quickest that a hand plays: over a whole run, and over a burst of rides sent one after another. */
const HAND = { msAMove: 250, burst: { rides: 5, ms: 300 } };

/** Slides are left out of bursts, because a held key repeats them. */
export function isAtHandPace({
  moves,
  times,
}: {
  readonly moves: string;
  readonly times: readonly number[];
}): boolean {
  const words = splitMoves(moves);
  const sent = times.filter((_, index) => words[index]?.length === 1);
  const hasBurst = sent.some(
    (ms, index) => ms - (sent[index - HAND.burst.rides + 1] ?? Number.NEGATIVE_INFINITY) < HAND.burst.ms,
  );
  return !hasBurst && (times.at(-1) ?? 0) >= HAND.msAMove * sent.length;
}
