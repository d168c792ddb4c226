import { parkCabinet as t } from '../../../texts/first.ts';
import { Icon } from '../../../ui/controls/icon.tsx';
import { Readout, Readouts } from '../../../ui/controls/readouts.tsx';
import { Star } from '../../../ui/controls/stars.tsx';
import { Flame } from '../board/marks/flame.tsx';
import { progress } from '../saves/progress.ts';
import { streakOn } from '../saves/streak.ts';
import { countStars } from '../saves/totals.ts';
import { PassTier } from '../social/league/tier-marks.tsx';

/** The pass counts the stars of every game, though only the park's build the player's own park. */
export function PassReadouts({ arcadeStars }: { readonly arcadeStars: number }) {
  const facts = progress.value;
  const streak = streakOn();
  return (
    <>
      <Readouts>
        <Readout label={t().stars}>
          <Star />
          {countStars() + arcadeStars}
        </Readout>
        <Readout label={t().streak}>
          <Flame lit={streak > 0} />
          {streak}
        </Readout>
        <Readout label={t().parks} tone="green">
          <Icon name="flag" />
          {Object.keys(facts.dailies).length}
        </Readout>
      </Readouts>
      <PassTier />
    </>
  );
}
