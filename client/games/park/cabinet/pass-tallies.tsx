import { streakOf } from '../../../../engine/park/progress.ts';
import { today } from '../../../online/clock.ts';
import { Icon } from '../../../ui/controls/icon.tsx';
import { Star } from '../../../ui/controls/stars.tsx';
import { Tallies, Tally } from '../../../ui/controls/tallies.tsx';
import { countStars } from '../earnings.ts';
import { Flame } from '../flame.tsx';
import { progress } from '../saved-progress.ts';
import { t } from './strings.ts';

export function PassTallies() {
  const facts = progress.value;
  const streak = streakOf(facts, today());
  return (
    <Tallies>
      <Tally label={t().stars}>
        <Star />
        {countStars()}
      </Tally>
      <Tally label={t().streak}>
        <Flame lit={streak > 0} />
        {streak}
      </Tally>
      <Tally label={t().parks} tone="green">
        <Icon name="flag" />
        {Object.keys(facts.dailies).length}
      </Tally>
    </Tallies>
  );
}
