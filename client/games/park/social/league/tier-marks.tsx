// The player's badge, where it stands outside the league's own screen.
import { league as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Badge, tierName } from './badge.tsx';
import { useTier } from './own-tier.ts';
import { WeekEndDialog, weekEndToTell } from './week-end.tsx';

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

/** Home is where a visit usually begins, and no board is running there. */
export function HomeTier() {
  const end = weekEndToTell();
  return (
    <>
      <TierLink />
      {end && <WeekEndDialog end={end} />}
    </>
  );
}

export function PassTier() {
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
