import type { PeopleAnswer } from '../../../../../worker/counts/types.ts';
import { ranking as t } from '../../../../texts/social.ts';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { Readout, Readouts } from '../../../../ui/controls/readouts.tsx';
import { Stars } from '../../../../ui/controls/stars.tsx';
import { FirstTryMark } from '../../board/marks/score-line.tsx';
import { SpreadChart } from './spread-chart.tsx';
import type { View } from './standings.ts';
import { TimeChart } from './time-chart.tsx';

interface DayChartsProps {
  readonly view: View;
  readonly people: PeopleAnswer | undefined;
}

/** How everyone did: by stars and peak, and then by time, which is the order that ranks them. */
export function DayCharts({ view: { spread, times, place }, people }: DayChartsProps) {
  return (
    <>
      {spread.length > 0 && (
        <Panel>
          <h2 class="centered">{t().everyone}</h2>
          <SpreadChart spread={spread} own={place?.best} />
        </Panel>
      )}
      {(place ? place.tied > 0 : spread.length > 0) && (
        <Panel>
          <div class="centered">
            <h2>{t().times}</h2>
            {place && (
              <p class="times-of">
                <Stars count={place.best.stars} /> {t().peak(place.best.peak)}
              </p>
            )}
          </div>
          <TimeChart times={times} />
          {place && <p class="centered">{t().fasterOf(place.faster, place.tied, place.isApproximate)}</p>}
        </Panel>
      )}
      {people && (
        <Panel>
          <div class="centered">
            <h2>{t().people}</h2>
            <p class="soft">{t().peopleCounted}</p>
          </div>
          <Readouts>
            <Readout label={t().cleared}>{people.clearedPercent}%</Readout>
            <Readout label={t().firstTry}>
              <FirstTryMark />
              {people.firstTryPercent}%
            </Readout>
          </Readouts>
        </Panel>
      )}
    </>
  );
}
