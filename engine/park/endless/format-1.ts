// What endless play has earned, as a few counts for each device. They take the same room however much is played.
import * as z from 'zod/mini';

/** Each device adds about 70 bytes. Past this many, those whose names sort first are forgotten. */
export const MOST_DEVICES = 64;

export const countSchema = z.int().check(z.minimum(0), z.maximum(9_999_999));

export const tallySchema = z.object({
  stars: countSchema,
  /** Boards cleared with three stars. Each earns one of every booster. */
  perfect: countSchema,
  /** Boards of the ladder that were cleared or given up, and how many of them were cleared on the first try. */
  boards: countSchema,
  firstTries: countSchema,
});

/** By device. Each counts only its own play, so the larger of two counts is the later one. */
export const talliesSchema = z.record(z.string(), tallySchema);

export type Tally = z.infer<typeof tallySchema>;
export type Tallies = z.infer<typeof talliesSchema>;

export const NO_TALLY: Tally = { stars: 0, perfect: 0, boards: 0, firstTries: 0 };

const combine =
  (of: (a: number, b: number) => number) =>
  (a: Tally = NO_TALLY, b: Tally = NO_TALLY): Tally => ({
    stars: of(a.stars, b.stars),
    perfect: of(a.perfect, b.perfect),
    boards: of(a.boards, b.boards),
    firstTries: of(a.firstTries, b.firstTries),
  });

export const laterTally = combine(Math.max);
export const addTallies = combine((a, b) => a + b);

export function mergeTallies(a: Tallies, b: Tallies): Tallies {
  const devices = Object.keys({ ...a, ...b }).sort();
  return Object.fromEntries(
    devices.slice(-MOST_DEVICES).map((device) => [device, laterTally(a[device], b[device])]),
  );
}

export function totalOf(tallies: Tallies): Tally {
  return Object.values(tallies).reduce(addTallies, NO_TALLY);
}
