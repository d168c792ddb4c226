// Endless play as it was first stored: sums for each device, and a ladder with the latest 30 boards. Nothing adds to
// these now. They still merge and sync, because what they hold counts for good and no list of boards can be made of it.
import * as z from 'zod/mini';
import {
  combineTotals,
  mergePlayed,
  NO_TOTALS,
  type PlayedBoards,
  STEPS,
  type Totals,
  totalsOf,
  withPlayed,
} from './played.ts';

const whole = (min: number, max: number) => z.int().check(z.minimum(min), z.maximum(max));
const [count, number] = [whole(0, 9_999_999), whole(1, 999_999)];

export const sumsSchema = z.object({ stars: count, perfect: count, boards: count, firstTries: count });

export const firstLadderSchema = z.object({
  standing: z.object({
    turn: count,
    rung: whole(0, 19),
    number,
    tries: count,
    run: count,
    recent: z
      .array(
        z.object({
          grade: whole(1, 10),
          number,
          stars: whole(0, 3),
          ms: whole(0, 90_000_000),
          step: z.enum(STEPS),
        }),
      )
      .check(z.maxLength(30)),
  }),
  bestGrade: whole(0, 10),
  bestRun: count,
});

export type FirstLadder = z.infer<typeof firstLadderSchema>;
export type SumsByDevice = Readonly<Record<string, Totals>>;

export const laterSums = (a = NO_TOTALS, b = NO_TOTALS): Totals => combineTotals(a, b, Math.max);

export function mergeSums(a: SumsByDevice, b: SumsByDevice): SumsByDevice {
  const devices = Object.keys({ ...a, ...b }).sort();
  return Object.fromEntries(devices.map((device) => [device, laterSums(a[device], b[device])]));
}

/** Every board that is known to have been played, and what all play has earned. */
export function countPlay(
  boards: PlayedBoards,
  sums: SumsByDevice,
  ladder: FirstLadder | null,
): { readonly boards: PlayedBoards; readonly totals: Totals } {
  const inSums = (ladder?.standing.recent ?? []).reduce(withPlayed, {});
  const all = mergePlayed(boards, inSums);
  const since = combineTotals(totalsOf(all), totalsOf(inSums), (a, b) => a - b);
  const totals = Object.values(sums).reduce((sum, each) => combineTotals(sum, each, (a, b) => a + b), since);
  return { boards: all, totals };
}
