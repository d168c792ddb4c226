import { html } from 'hono/html';
import { formatCell, type Section, type Series } from '../stats/sections.ts';
import type { Markup } from './server.ts';

const PLOT = { left: 64, top: 10, width: 900, height: 190 };
const GRID_LINES = 4;
const MOST_LABELS = 15;

/** A line for each series, with a dot for each value. A missing value breaks the line. */
export function lineChart(title: string, { labels, series, most }: NonNullable<Section['chart']>): Markup {
  const top = most ?? roundUp(Math.max(...series.flatMap(({ values }) => values.map((value) => value ?? 0))));
  const x = (index: number): number => Math.round(PLOT.left + (PLOT.width * (index + 0.5)) / labels.length);
  const y = (value: number): number => Math.round(PLOT.top + PLOT.height * (1 - Math.min(1, value / top)));
  const labelEvery = Math.ceil(labels.length / MOST_LABELS);

  const grid = Array.from({ length: GRID_LINES + 1 }, (_, line) => (top * line) / GRID_LINES).map(
    (value) => html`<path class="grid" d="M${PLOT.left} ${y(value)}h${PLOT.width}" />
      <text x="${PLOT.left - 8}" y="${y(value) + 4}" text-anchor="end">${formatCell(value)}</text>`,
  );
  const axis = labels.map((label, index) =>
    (labels.length - 1 - index) % labelEvery === 0
      ? html`<text x="${x(index)}" y="${y(0) + 20}" text-anchor="middle">${label}</text>`
      : '',
  );
  const line = ({ name, values }: Series, number: number): Markup => {
    const path = values.map((value, at) =>
      value === undefined ? '' : `${values[at - 1] === undefined ? 'M' : 'L'}${x(at)} ${y(value)}`,
    );
    const dots = values.map((value, at) =>
      value === undefined
        ? ''
        : html`<circle cx="${x(at)}" cy="${y(value)}" r="3.5"><title>${labels[at]}: ${formatCell(Math.round(value))} (${name})</title></circle>`,
    );
    return html`<g class="series-${number}"><path d="${path.join('')}" />${dots}</g>`;
  };

  return html`<p class="legend">${series.map(({ name }, number) => html`<span class="series-${number}">${name}</span>`)}</p>
    <svg class="chart" viewBox="0 0 980 230" role="img" aria-label="${title}">${grid}${axis}${series.map(line).reverse()}</svg>`;
}

/** The least height that holds a value and puts every grid line on a round number. */
function roundUp(value: number): number {
  const step = Math.max(1, value / GRID_LINES);
  const unit = 10 ** Math.floor(Math.log10(step));
  return GRID_LINES * unit * ([1, 2, 5].find((factor) => factor * unit >= step) ?? 10);
}
