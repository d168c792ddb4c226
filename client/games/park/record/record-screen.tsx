import { ATTRACTIONS, openAttractions } from '../../../../engine/park/attractions.ts';
import { bestStreakOf } from '../../../../engine/park/streak.ts';
import { today } from '../../../online/clock.ts';
import { useOnline } from '../../../online/use-online.ts';
import { park as names } from '../../../texts/first.ts';
import { archive, stats as t } from '../../../texts/park.ts';
import { Icon } from '../../../ui/controls/icon.tsx';
import { Panel } from '../../../ui/controls/panel.tsx';
import { Readout, Readouts } from '../../../ui/controls/readouts.tsx';
import { Screen } from '../../../ui/controls/screen.tsx';
import { Star } from '../../../ui/controls/stars.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { Flame } from '../board/marks/flame.tsx';
import { progress } from '../saves/progress.ts';
import { streakFacts, streakOn } from '../saves/streak.ts';
import { countStars } from '../saves/totals.ts';
import { History } from './history.tsx';
import { PastParks } from './past-parks.tsx';
import './record.css';

interface RecordProps {
  /** They are told apart, since only the park's stars build the player's own park. */
  readonly arcadeStars: number;
}

/** All of it is worked out from this device's saves, so it needs no account and no connection. */
export function RecordScreen({ arcadeStars }: RecordProps) {
  useOnline();
  return (
    <Screen title={names().myRecord} fullWidth>
      <div class="screen-column my-record">
        <Tallies arcadeStars={arcadeStars} />
        <PastParks />
        <div class="record-history">
          <History />
        </div>
      </div>
    </Screen>
  );
}

function Tallies({ arcadeStars }: RecordProps) {
  const { dailies, streakDates } = progress.value;
  const [streak, stars] = [streakOn(), countStars()];
  return (
    <Panel class="record-tallies">
      <div class="record-streak">
        <Flame lit={streak > 0} />
        <div>
          <h2>{archive().streak(streak)}</h2>
          {streakDates.includes(today()) && <p class="soft">{archive().streakKept}</p>}
        </div>
      </div>
      <Readouts>
        <Readout label={t().bestStreak} tone="gold">
          <Icon name="trophy" />
          {formatNumber(Math.max(streak, bestStreakOf(streakFacts(), today())))}
        </Readout>
        <Readout label={t().stars}>
          <Star />
          {formatNumber(stars)}
        </Readout>
        <Readout label={t().parks} tone="green">
          <Icon name="flag" />
          {formatNumber(Object.keys(dailies).length)}
        </Readout>
      </Readouts>
      <p class="soft centered">
        {t().attractions(openAttractions(stars).length, ATTRACTIONS.length)}
        {arcadeStars > 0 && (
          <span class="record-arcade">
            <Star /> {t().arcadeStars(arcadeStars)}
          </span>
        )}
      </p>
    </Panel>
  );
}
