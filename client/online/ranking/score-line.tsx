import type { Score } from '../../../engine/park/score.ts';
import { formatTime } from '../../shell/format.ts';
import { Stars } from '../../shell/ui/stars.tsx';
import { t } from './strings.ts';
import './score-line.css';

const DAILY_BAYS = [1, 2, 3, 4];

/** The peak as the play screen's bay meter shows it. */
function PeakMeter({ stars, peak }: Pick<Score, 'stars' | 'peak'>) {
  return (
    <span class="peak-meter" role="img" aria-label={t().peak(peak)} data-over={stars < 3 || undefined}>
      {DAILY_BAYS.map((bay) => (
        <i key={bay} data-used={bay <= peak || undefined} />
      ))}
    </span>
  );
}

/** A result on one line. Tenths are shown because they often decide a rank. */
export function ScoreLine({ score }: { readonly score: Score }) {
  return (
    <span class="score-line">
      <Stars count={score.stars} />
      <PeakMeter stars={score.stars} peak={score.peak} />
      <span class="score-time">
        {formatTime(score.ms)}
        <small>.{Math.floor(score.ms / 100) % 10}</small>
      </span>
    </span>
  );
}
