import type { Score } from '../../../../../engine/park/score.ts';
import { ranking as t } from '../../../../texts/social.ts';
import { Stars } from '../../../../ui/controls/stars.tsx';
import { formatTime } from '../../../../ui/format.ts';
import { Crown } from './crown.tsx';
import { hasDailyCrown } from './daily-crowns.ts';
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

interface ScoreLineProps {
  readonly date: string;
  readonly score: Score & { readonly tries?: number };
}

/** A daily park's result on one line. Tenths are shown because they often decide a rank. */
export function ScoreLine({ date, score }: ScoreLineProps) {
  return (
    <span class="score-line">
      <Stars count={score.stars} />
      <PeakMeter stars={score.stars} peak={score.peak} />
      <span class="score-time">
        {hasDailyCrown(date, score) && <Crown />}
        {score.tries === 1 && <FirstTryMark label={t().firstTry} />}
        {formatTime(score.ms)}
        <small>.{Math.floor(score.ms / 100) % 10}</small>
      </span>
    </span>
  );
}

/** A bullseye, the mark of a park cleared on the first try. Without a label it is decorative. */
export function FirstTryMark({ label }: { readonly label?: string }) {
  return (
    <svg class="first-try" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      {label && <title>{label}</title>}
      <circle cx="12" cy="12" r="10.5" fill="#ef3b4a" stroke="#2b2457" stroke-width="2.4" />
      <circle cx="12" cy="12" r="6.2" fill="#fff" />
      <circle cx="12" cy="12" r="3.2" fill="#ef3b4a" />
    </svg>
  );
}
