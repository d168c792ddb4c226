import { mondayOf } from '../../../../../engine/site/calendar.ts';
import type { League } from '../../../../../worker/leagues/types.ts';
import { today } from '../../../../online/clock.ts';
import { places, ranking, league as t } from '../../../../texts/social.ts';
import { PlaceLine } from '../place-line.tsx';
import { Badge, tierName } from './badge.tsx';
import { useTier } from './own-tier.ts';
import { weekEndToTell } from './week-end.tsx';

interface LeaguePlaceProps {
  readonly date: string;
  /** It is `undefined` until the server has answered. */
  readonly league: League | null | undefined;
}

/** The league's line of a daily park's result. */
export function LeaguePlace({ date, league }: LeaguePlaceProps) {
  const known = useTier();
  const tier = league?.tier ?? known?.tier;
  const own = league?.from === mondayOf(date) ? league.table.find(({ you }) => you) : undefined;
  const note = (): string | undefined => {
    // A result is a moment of its own, so the league's screen tells how last week ended.
    if (weekEndToTell()) return t().seeLastWeek;
    if (!league || !own) return known?.takesPart === false ? places().noLeague : undefined;
    const hasClimbed = date === today() && league.gained > 0;
    return ranking().players(league.table.length) + (hasClimbed ? ` · ${places().up(league.gained)}` : '');
  };
  return (
    <PlaceLine
      of="league"
      href="/league"
      mark={<Badge tier={tier ?? 1} />}
      name={tier ? t().named(tierName(tier)) : t().title}
      note={note()}
    >
      {own && ranking().rank(own.rank)}
    </PlaceLine>
  );
}
