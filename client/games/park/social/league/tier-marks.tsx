// The player's badge, where it stands outside the league's own screen.
import { park as names } from '../../../../texts/first.ts';
import { league as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Badge, tierName } from './badge.tsx';
import { useTier } from './own-tier.ts';

/** Stands beside the player's name, and leads to their league. */
export function TierLink() {
  const own = useTier();
  if (!own?.takesPart) return null;
  return (
    <Button class="tier-link" tone="cream" href="/league" label={t().named(tierName(own.tier))}>
      <Badge tier={own.tier} />
    </Button>
  );
}

/** On the pass: the ways to the player's record and to their league. */
export function PassLinks() {
  return (
    <>
      <Button tone="cream" icon="chart" href="/stats">
        {names().myRecord}
      </Button>
      <PassTier />
    </>
  );
}

function PassTier() {
  const own = useTier();
  if (!own?.takesPart) return null;
  return (
    <Button class="league-link" tone="cream" href="/league">
      <Badge tier={own.tier} />
      <span class="grow">
        {t().named(tierName(own.tier))}
        <small>{t().tierOf(own.tier)}</small>
      </span>
      <Icon name="next" />
    </Button>
  );
}
