import type { Round } from './round.ts';
import { eachSide, type Pair, type Side } from './setup.ts';

export interface Verdict {
  /** From each spear to the stone; none after a foul. */
  readonly gapsM: Pair<number | undefined>;
  /** Nobody wins when both foul, or both are equally near. */
  readonly winner: Side | undefined;
  readonly points: 0 | 1 | 2;
}

export function judge({ stone, spears, tuning }: Round): Verdict {
  const gapsM = eachSide((side) => {
    const spear = spears[side];
    return 'atM' in spear ? Math.abs(spear.atM - stone.atM) : undefined;
  });
  const [first = Infinity, second = Infinity] = gapsM;
  if (first === second) return { gapsM, winner: undefined, points: 0 };
  const isClose = Math.min(first, second) <= tuning.closeCm / 100;
  return { gapsM, winner: first < second ? 0 : 1, points: isClose ? 2 : 1 };
}

/** Why a round went as it did. `foul` is the loser's, and `fouls` both sides'. */
export type Reason = 'caught' | 'close' | 'nearer' | 'foul' | 'fouls' | 'tie';

export function reasonFor({ gapsM, winner, points }: Verdict): Reason {
  const hasFoul = gapsM.includes(undefined);
  if (winner === undefined) return hasFoul ? 'fouls' : 'tie';
  if (gapsM[winner] === 0) return 'caught';
  if (points === 2) return 'close';
  return hasFoul ? 'foul' : 'nearer';
}

export function addPoints(scores: Pair<number>, { winner, points }: Verdict): Pair<number> {
  return eachSide((side) => scores[side] + (side === winner ? points : 0));
}
