import type { Score } from '../../../../../engine/park/score.ts';
import type { SpreadBar } from '../../../../../worker/ranking/types.ts';
import { ranking as t } from '../../../../texts/social.ts';
import { Stars } from '../../../../ui/controls/stars.tsx';
import { compareOutcomes, countOf } from './standings.ts';
import './spread-chart.css';

interface SpreadChartProps {
  readonly spread: readonly SpreadBar[];
  readonly own?: Score;
}

/** How many players ended on each number of stars and peak. It is a list, so a screen reader reads it as it is. */
export function SpreadChart({ spread, own }: SpreadChartProps) {
  const total = countOf(spread);
  const most = Math.max(...spread.map((bar) => bar.count));
  return (
    <ul class="spread" aria-label={t().everyone}>
      {spread.map((bar) => {
        const isOwn = own !== undefined && compareOutcomes(bar, own) === 0;
        const percent = Math.round((100 * bar.count) / total);
        return (
          <li key={`${bar.stars} ${bar.peak}`}>
            <Stars count={bar.stars} />
            <span>{t().peak(bar.peak)}</span>
            <span class="spread-track">
              <span
                class={`spread-bar ${isOwn ? 'tone-gold' : 'tone-blue'}`}
                style={{ '--share': bar.count / most }}
              >
                {isOwn && <span>{t().you}</span>}
              </span>
            </span>
            <span class="spread-percent">
              {percent === 0 ? '<1' : percent}%<span class="visually-hidden">, {t().players(bar.count)}</span>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
