import { Fragment } from 'preact';
import { board as t } from '../../../../texts/first.ts';
import { Star } from '../../../../ui/controls/stars.tsx';
import './bay-meter.css';

interface BayMeterProps {
  readonly peak: number;
  readonly target: number;
  readonly bays: number;
  readonly isBoosted?: boolean;
}

/** A pip a bay, lit up to the peak. Past the target they turn into orange warning signs, and the star goes out. */
export function BayMeter({ peak, target, bays, isBoosted }: BayMeterProps) {
  const isOver = peak > target;
  return (
    <div class="bay-meter toy tone-cream" role="img" aria-label={t().meter(peak, target)} data-over={isOver}>
      {Array.from({ length: bays }, (_, index) => index + 1).map((bay) => (
        <Fragment key={bay}>
          {bay <= peak && isOver ? (
            <svg class="pip-over" viewBox="0 0 20 24" preserveAspectRatio="none" aria-hidden="true">
              <path d="M10 1.5 19 22.5H1Z" fill="#FA8A0A" />
              {bay > target && <path d="M10 10v5m0 3.8v.1" />}
            </svg>
          ) : (
            <i class={bay <= peak ? 'pip pip-lit tone-green' : 'pip'} />
          )}
          {bay === target && (
            <span class="bay-target">
              <Star earned={!isOver && !isBoosted} />
            </span>
          )}
        </Fragment>
      ))}
    </div>
  );
}
