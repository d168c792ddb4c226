import { ranking as t } from '../../../../texts/social.ts';
import { formatTime } from '../../../../ui/format.ts';
import type { Times } from './standings.ts';
import './time-chart.css';

/** Fewer bars than this would be too wide to read as a chart. */
const LEAST_BINS = 8;

/** How many players took how long, with a flag on the player's own bar. A screen reader gets the bars as a list. */
export function TimeChart({ times: { binMs, counts, ownBin } }: { readonly times: Times }) {
  const shown = counts.slice(0, Math.max(LEAST_BINS, counts.findLastIndex((count) => count > 0) + 1));
  const most = Math.max(...shown);
  const isOpen = (bin: number): boolean => bin === counts.length - 1;
  const startOf = (bin: number): string => formatTime(bin * binMs);
  const sideOf = (bin: number) => (bin === ownBin ? 'gold' : bin > (ownBin ?? bin) ? 'cream' : 'blue');
  const middle = Math.floor(shown.length / 2);
  return (
    <div class="time-chart" style={{ '--bins': shown.length }}>
      <ol aria-label={t().times} data-flagged={ownBin !== undefined}>
        {shown.map((count, bin) => (
          <li key={bin} aria-hidden={count === 0}>
            {count > 0 && (
              <span class={`time-bar tone-${sideOf(bin)}`} style={{ '--share': count / most }}>
                {bin === ownBin && <span class="time-flag">{t().you}</span>}
                <span class="visually-hidden">
                  {isOpen(bin) ? t().orLonger(startOf(bin)) : t().between(startOf(bin), startOf(bin + 1))}
                  {`: ${t().players(count)}`}
                </span>
              </span>
            )}
          </li>
        ))}
      </ol>
      <p class="time-axis soft" aria-hidden="true">
        <span>{startOf(0)}</span>
        <span style={{ '--at': middle / shown.length }}>{startOf(middle)}</span>
        <span>{isOpen(shown.length - 1) ? `${startOf(shown.length - 1)}+` : startOf(shown.length)}</span>
      </p>
    </div>
  );
}
