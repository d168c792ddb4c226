import { gradeOf } from '../../../../../engine/park/endless/ladder.ts';
import { formatEndlessId } from '../../../../../engine/park/endless/name.ts';
import { playedOf } from '../../../../../engine/park/endless/played.ts';
import { masterOfWeek } from '../../../../../engine/park/master/weekly.ts';
import { LEVEL_COUNT } from '../../../../../engine/park/zones.ts';
import { parkNumber } from '../../../../../engine/site/calendar.ts';
import { Picture } from '../../../../gfx/picture.tsx';
import { today } from '../../../../online/clock.ts';
import { common, home, park as names, play } from '../../../../texts/first.ts';
import { endless, menus as t } from '../../../../texts/park.ts';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Stars } from '../../../../ui/controls/stars.tsx';
import { formatDate } from '../../../../ui/format.ts';
import { Crown } from '../../board/marks/crown.tsx';
import { endlessPlay } from '../../saves/endless-boards.ts';
import { ladder } from '../../saves/ladder.ts';
import { progress } from '../../saves/progress.ts';
import { ENDLESS_OPENS_AFTER_LEVEL, isEndlessOpen } from '../../saves/totals.ts';
import { nextBoard } from '../next-step.ts';
import { closingTime } from '../stake-words.ts';
import { Booth, Booths, Toy } from './booths.tsx';
import { Visitor } from './visitor.tsx';

const LOOP = { line: 'M12 12C9 6.5 3 7.5 3 12s6 5.5 9 0 9-4.5 9 0-6 5.5-9 0Z' };

export function PlayMenu() {
  const { dailies, cleared } = progress.value;
  const [date, next, master] = [today(), nextBoard(), masterOfWeek(today())];
  const masterStars = playedOf(endlessPlay.value.boards, master)?.stars;
  const pastLeft = parkNumber(date) - 1 - Object.keys(dailies).filter((day) => day < date).length;
  const isOpen = isEndlessOpen() || ladder().isMasterOpen;
  return (
    <Booths title={home().play}>
      <Booth
        href="/daily"
        paint="gold"
        title={names().todaysPark}
        line={dailies[date] ? <Stars count={dailies[date].stars} /> : t().newParkAt(closingTime())}
        primary
      >
        <Toy at={[64, -4, 68]}>
          <Picture of={PICTURES.booths.carousel} />
        </Toy>
        <Toy at={[22, 10, 32]}>
          <span class="booth-leaf">
            <span>{formatDate(date, { month: 'short' })}</span>
            <span>{Number(date.slice(-2))}</span>
          </span>
        </Toy>
      </Booth>
      <Booth href={next.href} paint="green" title={next.title} line={next.note}>
        <Toy at={[62, -2, 78]}>
          <Picture of={PICTURES.booths.teacups} />
        </Toy>
        <Toy at={[17, 2, 32]}>
          <Visitor color="R" look={1} />
        </Toy>
      </Booth>
      <Booth href="/map" paint="blue" title={play().map} line={t().levels(cleared, LEVEL_COUNT)}>
        <Toy at={[58, -4, 68]}>
          <Picture of={PICTURES.booths.ferris} />
        </Toy>
        <Toy at={[17, 12, 25]}>
          <Icon name="map" />
        </Toy>
      </Booth>
      <Booth
        href="/endless"
        paint="red"
        title={names().endless}
        line={isOpen ? endless().grade(gradeOf(ladder())) : t().afterLevel(ENDLESS_OPENS_AFTER_LEVEL)}
        isLocked={!isOpen}
      >
        <Toy at={[60, -3, 72]}>
          <Picture of={PICTURES.booths.coaster} />
        </Toy>
        <Toy at={[15, 28, 26]}>
          <Icon name={LOOP} />
        </Toy>
      </Booth>
      <Booth
        href={`/endless/${formatEndlessId(master)}`}
        paint="purple"
        title={t().master}
        line={masterStars ? <Stars count={masterStars} /> : t().thisWeeksBoard}
      >
        <Toy at={[60, -3, 72]}>
          <Picture of={PICTURES.booths.castle} />
        </Toy>
        <Toy at={[19, 12, 28]}>
          <Crown isDecorative />
        </Toy>
      </Booth>
      <Booth href="/archive" paint="pink" title={common().archive} line={t().parksLeft(pastLeft)}>
        <Toy at={[60, -3, 70]}>
          <Picture of={PICTURES.booths.viking} />
        </Toy>
        <Toy at={[15, 12, 24]}>
          <Icon name="calendar" />
        </Toy>
      </Booth>
    </Booths>
  );
}
