import { dateInKorea } from '../../../../../engine/site/calendar.ts';
import { Picture } from '../../../../gfx/picture.tsx';
import { today } from '../../../../online/clock.ts';
import { common, home } from '../../../../texts/first.ts';
import { menus as t } from '../../../../texts/park.ts';
import { league as leagueTexts } from '../../../../texts/social.ts';
import { Badge, tierName } from '../../social/league/badge.tsx';
import { useTier } from '../../social/league/own-tier.ts';
import { type Stake, unlessAlone } from '../stake.ts';
import { describeStake, ownStandings } from '../stake-words.ts';
import { Booth, Booths, Toy } from './booths.tsx';
import { Visitor } from './visitor.tsx';

function ifOfToday(stake: Extract<Stake, { atMs: number }> | undefined): string | undefined {
  return stake && dateInKorea(stake.atMs) === today() ? describeStake(stake) : undefined;
}

export function FriendsMenu() {
  const own = useTier();
  const { league, club, world } = ownStandings();
  const seat = unlessAlone(league);
  const tierLine = own?.takesPart ? leagueTexts().named(tierName(own.tier)) : t().league;
  return (
    <Booths title={home().friends}>
      <Booth
        href="/league"
        paint="purple"
        title={leagueTexts().title}
        line={ifOfToday(seat && { kind: 'league', ...seat }) ?? tierLine}
        primary
      >
        <Toy at={[50, 6, 62]}>
          <Badge tier={own?.tier ?? 1} />
        </Toy>
        <Toy at={[15, 1, 26]}>
          <Visitor color="Y" look={2} />
        </Toy>
        <Toy at={[84, 1, 26]}>
          <Visitor color="B" look={4} />
        </Toy>
      </Booth>
      <Booth
        href="/clubs"
        paint="green"
        title={common().clubs}
        line={ifOfToday(club && { kind: 'club', ...club }) ?? t().clubs}
      >
        <Toy at={[52, 2, 78]}>
          <Picture of={PICTURES.booths.clubhouse} />
        </Toy>
        <Toy at={[14, 0, 26]}>
          <Visitor color="R" look={1} />
        </Toy>
        <Toy at={[86, 0, 26]}>
          <Visitor color="B" look={4} />
        </Toy>
      </Booth>
      <Booth href="/race" paint="red" title={common().race} line={t().race}>
        <Toy at={[50, -1, 82]}>
          <Picture of={PICTURES.booths.karts} />
        </Toy>
      </Booth>
      <Booth
        href="/ranking"
        paint="blue"
        title={common().ranking}
        line={ifOfToday(world && { kind: 'world', ...world }) ?? t().ranking}
      >
        <Toy at={[50, -1, 84]}>
          <Picture of={PICTURES.booths.podium} />
        </Toy>
      </Booth>
    </Booths>
  );
}
