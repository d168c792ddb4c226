// A league's table, and what it means for the player.
import { DAYS_TO_GO_UP, tierChangeOf, zoneOf, zonesOf } from '../../../../../engine/park/league.ts';
import { addDays, daysBetween } from '../../../../../engine/site/calendar.ts';
import type { League, LeagueRow } from '../../../../../worker/leagues/types.ts';
import { today } from '../../../../online/clock.ts';
import { Avatar } from '../../../../online/guest.tsx';
import { PlayerName } from '../../../../online/player-name.tsx';
import { ranking, league as t, week } from '../../../../texts/social.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { Podium } from '../ranking/podium.tsx';
import { WeekList } from '../week/week-list.tsx';

const ARROWS = {
  up: { solid: 'M12 5 4.5 13H9.5v6h5v-6h5Z' },
  down: { solid: 'M12 19 4.5 11H9.5V5h5v6h5Z' },
};

interface LeagueProps {
  readonly league: League;
}

const shapeOf = ({ tier, table }: League) => ({ tier, size: table.length });

export function LeaguePodium({ league }: LeagueProps) {
  const rows = league.table.map((row) => ({ ...row, own: row.you }));
  return (
    <Podium rows={rows} detail={({ points }) => <span class="league-points">{week().points(points)}</span>} />
  );
}

export function LeagueTable({ league }: LeagueProps) {
  const shape = shapeOf(league);
  const { up, down } = zonesOf(shape);
  return (
    <Panel class="ranking-board league-table">
      <p class="soft centered">{t().zones(up, down, DAYS_TO_GO_UP)}</p>
      <WeekList
        label={t().table}
        rows={league.table}
        zoneOf={({ rank }) => zoneOf(rank, shape)}
        who={(row) => {
          const zone = zoneOf(row.rank, shape);
          const isShort = zone === 'up' && tierChangeOf(row.rank, row.days, shape) === 0;
          return (
            <>
              <Avatar of={row} />
              {zone && (
                <span
                  class="league-arrow"
                  data-short={isShort}
                  role="img"
                  aria-label={t().arrows[isShort ? 'short' : zone]}
                >
                  <Icon name={ARROWS[zone]} />
                </span>
              )}
              <PlayerName class="grow" name={row.name} />
              {row.you && <span class="visually-hidden">{ranking().you}</span>}
            </>
          );
        }}
      />
    </Panel>
  );
}

/** The player's place, and what would happen if the week ended now. */
export function Outlook({ league, own }: LeagueProps & { readonly own: LeagueRow }) {
  return (
    <div class="well centered" data-zone={zoneOf(own.rank, shapeOf(league))}>
      <p class="league-place">{t().place(own.rank, league.table.length, league.gained)}</p>
      <p class="soft">{outlookOf(league, own)}</p>
    </div>
  );
}

function outlookOf(league: League, own: LeagueRow): string {
  const shape = shapeOf(league);
  const { up } = zonesOf(shape);
  const zone = zoneOf(own.rank, shape);
  if (zone === 'down') return t().goingDown;
  if (up === 0) return t().atTheTop;
  const daysLacking = DAYS_TO_GO_UP - own.days;
  const daysToPlay = daysBetween(today(), addDays(league.from, 6)) + Number(!league.hasToday);
  if (daysLacking > daysToPlay) return t().tooLate(DAYS_TO_GO_UP);
  if (zone === 'up') return daysLacking > 0 ? t().playMore(daysLacking) : t().goingUp;
  return t().behind((league.table[up - 1]?.points ?? 0) - own.points);
}
