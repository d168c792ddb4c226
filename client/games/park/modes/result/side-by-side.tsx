import { CHALLENGE_RANKING, type Challenge } from '../../../../../engine/park/challenge.ts';
import type { Puzzle } from '../../../../../engine/park/level.ts';
import { hasCrown } from '../../../../../engine/park/score.ts';
import { type Row, SideBySide, starsRow } from '../../../../play/challenge/side-by-side.tsx';
import { play } from '../../../../texts/first.ts';
import { result as t, versus } from '../../../../texts/park.ts';
import { formatTime } from '../../../../ui/format.ts';
import { Crown } from '../../board/marks/crown.tsx';

interface Props {
  readonly own: Challenge;
  readonly rival: Challenge;
  readonly puzzle: Puzzle;
}

export function ParkSideBySide({ own, rival, puzzle: { target, minBays } }: Props) {
  const peak: Row<Challenge> = {
    heading: (
      <>
        {t().bays}
        <small>{t().target(target)}</small>
      </>
    ),
    decides: t().byBays,
    show: (side) => (
      <>
        {side.peak} {hasCrown(side, minBays) && <Crown />}
      </>
    ),
  };
  const seconds: Row<Challenge> = {
    heading: play().time,
    decides: versus().byTime,
    show: (side) => formatTime(side.seconds * 1000),
  };
  return (
    <SideBySide
      own={own}
      rival={rival}
      ranking={CHALLENGE_RANKING}
      rows={{ stars: starsRow(), peak, seconds }}
    />
  );
}
