import { html } from 'hono/html';
import { formatCell, type Section, type Stats, sectionsOf } from '../stats/sections.ts';
import { lineChart } from './line-chart.ts';
import type { ConsolePage, Markup } from './server.ts';

const PERIODS = [7, 30, 90];
/** Under a chart, a table with more rows than this is folded. */
const OPEN_ROWS = 7;

export function statsPage(read: (days: number) => Promise<Stats>): ConsolePage {
  return {
    path: 'stats',
    title: 'Stats',
    async show(query) {
      const days = PERIODS.find((period) => String(period) === query.get('days')) ?? 30;
      const links = PERIODS.map(
        (period) =>
          html`<a href="stats?days=${period}" aria-current="${period === days ? 'page' : 'false'}">${period} days</a>`,
      );
      return html`<nav aria-label="Period">${links}</nav>
        <div class="sections">${sectionsOf(await read(days)).map(draw)}</div>`;
    },
  };
}

function draw(section: Section): Markup {
  const { title, note, chart, columns, rows } = section;
  const isFolded = chart && rows.length > OPEN_ROWS;
  const figures = rows.length === 0 ? html`<p class="note">Nothing yet.</p>` : table(section);
  return html`<section class="${chart || columns.length > 4 ? 'wide' : ''}" aria-label="${title}" tabindex="0">
    <h2>${title}</h2>
    ${note && html`<p class="note">${note}</p>`} ${chart && lineChart(title, chart)}
    ${isFolded ? html`<details><summary>The figures</summary>${figures}</details>` : figures}
  </section>`;
}

function table({ columns, rows, bars }: Section): Markup {
  const row = (cells: Section['rows'][number], index: number): Markup =>
    html`<tr>${cells.map((cell) => html`<td>${formatCell(cell)}</td>`)}${bars && html`<td class="bar"><meter aria-hidden="true" value="${bars[index]}"></meter></td>`}</tr>`;
  return html`<table>
    <thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}${bars && html`<td></td>`}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table>`;
}
