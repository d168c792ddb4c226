import { mondayOf } from '../../../../../engine/site/calendar.ts';
import type { League } from '../../../../../worker/leagues/types.ts';
import { today } from '../../../../online/clock.ts';
import { league as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Badge, tierName } from './badge.tsx';
import { useTier } from './own-tier.ts';
import { weekEndToTell } from './week-end.tsx';

/** Leads a daily park's result. */
export function LeaguePlace({ date, league }: { readonly date: string; readonly league: League }) {
  const own = league.table.find(({ you }) => you);
  if (!own || league.from !== mondayOf(date)) return null;
  return (
    <Button class="league-link" tone="cream" href="/league">
      <Badge tier={league.tier} />
      <span class="grow">
        <small>{t().named(tierName(league.tier))}</small>
        <span class="league-place">
          {t().place(own.rank, league.table.length, date === today() ? league.gained : 0)}
        </span>
      </span>
      <Icon name="next" />
    </Button>
  );
}

/** For a week's first visit that went straight to the board. The result is a moment of its own, so the league's screen tells it. */
export function WeekEndOffer() {
  useTier();
  if (!weekEndToTell()) return null;
  return (
    <Button tone="gold" size="small" icon="trophy" href="/league">
      {t().seeLastWeek}
    </Button>
  );
}
