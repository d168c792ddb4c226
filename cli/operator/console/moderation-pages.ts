// The console's pages about players.
import { html } from 'hono/html';
import { dateInKorea } from '../../../engine/site/calendar.ts';
import { counted } from '../../output.ts';
import type { Shards } from '../../shards/shard.ts';
import { type LoggedAction, readLog, subjectLines } from '../log.ts';
import { type ListedEntry, listTop } from '../moderation.ts';
import { findNames, type Holders, listReports } from '../names.ts';
import { findSuspects, type SuspectGroup } from '../suspects.ts';
import { answerForm, buttons, checkedDate, playerTable } from './actions.ts';
import type { ConsolePage, Markup } from './server.ts';

const LISTED = 100;

export function moderationPages(shards: Shards, clock: () => number): ConsolePage[] {
  const act = (form: FormData) => answerForm(shards, form, clock());
  return [
    {
      path: 'runs',
      title: 'Runs',
      act,
      async show(query) {
        const date = checkedDate(query.get('date') ?? dateInKorea(clock()));
        const [groups, top] = [await findSuspects(shards, date), await listTop(shards, date, LISTED)];
        return html`<section><form><label>Day <input type="date" name="date" value="${date}" /></label> <button>Show</button></form>
          <p class="note">${counted(groups.length, 'suspicious group')}. A group is a lead: untick whoever looks honest.</p></section>
          ${groups.map((group) => groupSection(group, date, query.get('tick')))}
          ${runsSection(`The top ${LISTED}`, top, date, false)}`;
      },
    },
    {
      path: 'names',
      title: 'Names',
      act,
      async show(query) {
        const text = query.get('text');
        const search = html`<section><form><label>Name holds <input type="search" name="text" value="${text}" required /></label> <button>Search</button></form></section>`;
        if (text)
          return html`${search}<section><h2>Found</h2>${holders(await findNames(shards, text))}</section>`;
        const reports = await listReports(shards);
        return html`${search}${reports.length === 0 ? html`<section><p>No name is reported.</p></section>` : ''}
          ${reports.map(
            (report) => html`<section>
              <h2>Reported: <bdi>${report.name}</bdi></h2>
              <form method="post" class="note">
                ${counted(report.count, 'report')}, the last from a ${report.place} at ${report.at}.
                <button name="dismiss" value="${report.name}">Dismiss…</button>
              </form>
              ${holders(report)}
            </section>`,
          )}`;
      },
    },
    {
      path: 'log',
      title: 'Log',
      act,
      show: async () => html`<section><table>
        <thead><tr><th>When</th><th>Action</th><th>On</th><td></td></tr></thead>
        ${(await readLog(shards, LISTED)).map(logRow)}
      </table></section>`,
    },
  ];
}

function logRow(logged: LoggedAction): Markup {
  const lines = subjectLines(logged);
  const everyone = counted(logged.subjects.length + logged.unnamed, 'player');
  return html`<tr><td>${logged.at}</td><td>${logged.action}</td><td><details>
    <summary>${lines.length === 1 ? html`<bdi>${lines[0]}</bdi>` : everyone}</summary>
    ${lines.map((line) => html`<div><bdi>${line}</bdi></div>`)}
  </details></td><td>${undoForm(logged)}</td></tr>`;
}

function undoForm({ action, subjects }: LoggedAction): Markup | '' {
  const [type, date = ''] = action.split(' ');
  if (subjects.length === 0 || (type !== 'bar' && type !== 'remove')) return '';
  return html`<form method="post">
    <input type="hidden" name="date" value="${date}" />
    ${subjects.map(({ id }) => html`<input type="hidden" name="player" value="${id}" />`)}
    <button name="action" value="${type === 'bar' ? 'unbar' : 'reinstate'}">Undo…</button>
  </form>`;
}

/** A group that honest players could have made comes with nobody ticked. */
function groupSection(
  { key, reason, entries, isLikely }: SuspectGroup,
  date: string,
  chosen: string | null,
): Markup {
  const isTicked = isLikely || key === chosen;
  const hint = html`<p class="note">Honest players can share moves too. <a href="runs?date=${date}&tick=${key}">Tick them all</a></p>`;
  return runsSection(`${reason} (${entries.length})`, entries, date, isTicked, isTicked ? '' : hint);
}

function runsSection(
  title: string,
  entries: readonly ListedEntry[],
  date: string,
  isTicked: boolean,
  hint: Markup | '' = '',
): Markup {
  const rows = entries.map((entry) => ({
    ...entry,
    cells: [entry.stars, entry.peak, (entry.ms / 1000).toFixed(1)],
  }));
  return html`<section><form method="post">
    <h2>${title}</h2>
    ${hint}
    <input type="hidden" name="date" value="${date}" />
    ${buttons(['bar', 'remove', 'reset-name'])} ${playerTable(['Stars', 'Peak', 'Seconds'], rows, isTicked)}
  </form></section>`;
}

function holders({ players, clubs }: Holders): Markup {
  if (players.length + clubs.length === 0) return html`<p>No player or club has that name now.</p>`;
  const rows = players.map((each) => ({ ...each, cells: [each.isBarred ? 'barred' : ''] }));
  return html`${clubs.map(
    ({ club, name }) =>
      html`<form method="post"><p>The club <bdi>${name}</bdi> <button name="club" value="${club}">Reset its name…</button></p></form>`,
  )}
  ${rows.length > 0 ? html`<form method="post">${buttons(['reset-name', 'bar', 'unbar', 'erase'])} ${playerTable(['State'], rows, false)}</form>` : ''}`;
}
