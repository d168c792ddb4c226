import { TOP_TIER } from '../../../../../engine/park/league.ts';
import { league as t } from '../../../../texts/social.ts';
import { Badge } from './badge.tsx';

/** Every tier, with the player's the largest and those to come in grey. */
export function Ladder({ tier }: { readonly tier: number }) {
  return (
    <div class="league-ladder" role="img" aria-label={t().tierOf(tier)}>
      {Array.from({ length: TOP_TIER }, (_, index) => (
        <span key={index} data-step={Math.sign(index + 1 - tier)}>
          <Badge tier={index + 1} />
        </span>
      ))}
    </div>
  );
}
