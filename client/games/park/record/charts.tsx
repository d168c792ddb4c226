import type { ComponentChildren } from 'preact';
import { formatNumber } from '../../../ui/format.ts';
import './charts.css';

interface Bar {
  readonly label: ComponentChildren;
  readonly count: number;
}

/** Counts side by side. It is a list of terms and figures, so it needs no other description. */
export function BarChart({ bars }: { readonly bars: readonly Bar[] }) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <dl class="bar-chart">
      {bars.map(({ label, count }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd style={{ '--share': count / most }}>{formatNumber(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Point {
  readonly value: number;
  readonly isFilled: boolean;
  /** What a screen reader is told of it. */
  readonly text: string;
}

interface LineChartProps {
  readonly label: string;
  readonly points: readonly Point[];
  /** The values that get a line across, from the lowest to the highest. One beyond them is drawn at the edge. */
  readonly ticks: readonly number[];
  readonly formatTick: (value: number) => string;
  /** Names the first point and the last. */
  readonly ends?: readonly string[];
}

/** Values in order, evenly spaced. Its dots are a list for a screen reader. */
export function LineChart({ label, points, ticks, formatTick, ends }: LineChartProps) {
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const xOf = (index: number): number => (100 * (index + 0.5)) / points.length;
  const yOf = (value: number): number => (100 * (high - Math.min(value, high))) / (high - low);
  return (
    <div class="line-chart well">
      <div class="line-ticks" aria-hidden="true">
        {ticks.toReversed().map((tick) => (
          <span key={tick}>{formatTick(tick)}</span>
        ))}
      </div>
      <div class="line-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="line-grid" d={ticks.map((tick) => `M0 ${yOf(tick)}H100`).join('')} />
          <polyline points={points.map(({ value }, index) => `${xOf(index)},${yOf(value)}`).join(' ')} />
        </svg>
        <ol aria-label={label}>
          {points.map(({ value, isFilled, text }, index) => (
            <li
              key={index}
              title={text}
              data-filled={isFilled}
              style={{ left: `${xOf(index)}%`, top: `${yOf(value)}%` }}
            >
              <span class="visually-hidden">{text}</span>
            </li>
          ))}
        </ol>
      </div>
      {ends && (
        <div class="line-ends" aria-hidden="true">
          {ends.map((end) => (
            <span key={end}>{end}</span>
          ))}
        </div>
      )}
    </div>
  );
}
