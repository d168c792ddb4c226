// The console's pages about players. Every action on players is posted twice: once for its preview, and once to do it.
import { html } from 'hono/html';
import { dateInKorea, FIRST_PARK_DATE, isParkDate } from '../../../engine/site/calendar.ts';
import { SetupError } from '../../package/config.ts';
import {
  ACTION_TYPES,
  type Action,
  act,
  actionOf,
  type ListedEntry,
  listTop,
  preview,
  readLog,
  type Shards,
} from '../moderation.ts';
import { dismissReport, findNames, type Holders, listReports, resetClubName } from '../names.ts';
import { counted } from '../prune.ts';
import { findSuspects } from '../suspects.ts';
import type { ConsolePage, Markup } from './server.ts';

const LISTED = 100;

const LABELS: Readonly<Record<Action['type'], string>> = {
  remove: 'Remove from this day',
  bar: 'Bar',
  unbar: 'Unbar',
  'reset-name': 'Reset name',
  erase: 'Erase account',
};

export function moderationPages(shards: Shards, clock: () => number): ConsolePage[] {
  async function answerForm(form: FormData): Promise<Markup> {
    const field = (name: string) => String(form.get(name) ?? '');
    if (form.has('dismiss')) {
      await dismissReport(shards, field('dismiss'), clock());
      return done('The report is dismissed.');
    }
    if (form.has('club')) {
      await resetClubName(shards, field('club'), clock());
      return done('The club is now called “Club”.');
    }
    const type = ACTION_TYPES.find((each) => each === field('action'));
    const players = form.getAll('player').map(String);
    if (!type || players.length === 0)
      throw new SetupError('Tick at least one player, and choose an action.');
    const action = actionOf(type, type === 'remove' ? checkedDate(field('date')) : '');
    const affected = await preview(shards, action, players);
    const entries = counted(
      affected.reduce((sum, each) => sum + each.entries, 0),
      'entry',
      'entries',
    );
    const summary = `${LABELS[type]}: ${counted(affected.length, 'player')}, and ${entries} deleted`;
    if (form.has('confirmed')) {
      await act(
        shards,
        action,
        affected.map(({ player }) => player),
        clock(),
      );
      return done(`${summary}.`);
    }
    return html`<section><form method="post">
      <h2>Preview</h2>
      <p>${summary}. Nothing has changed yet.</p>
      <input type="hidden" name="date" value="${field('date')}" />
      <input type="hidden" name="confirmed" value="yes" />
      <p><button name="action" value="${type}">Go ahead</button></p>
      ${playerTable(
        ['Entries to delete'],
        affected.map((each) => ({ ...each, cells: [each.entries] })),
        true,
      )}
    </form></section>`;
  }

  return [
    {
      path: 'runs',
      title: 'Runs',
      act: answerForm,
      async show(query) {
        const date = checkedDate(query.get('date') ?? dateInKorea(clock()));
        const [groups, top] = [await findSuspects(shards, date), await listTop(shards, date, LISTED)];
        return html`<section><form><label>Day <input type="date" name="date" value="${date}" /></label> <button>Show</button></form>
          <p class="note">${counted(groups.length, 'suspicious group')}. A group is a lead: untick whoever looks honest.</p></section>
          ${groups.map(({ reason, entries }) => runsSection(`${reason} (${entries.length})`, entries, date, true))}
          ${runsSection(`The top ${LISTED}`, top, date, false)}`;
      },
    },
    {
      path: 'names',
      title: 'Names',
      act: answerForm,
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
                <button name="dismiss" value="${report.name}">Dismiss</button>
              </form>
              ${holders(report)}
            </section>`,
          )}`;
      },
    },
    {
      path: 'log',
      title: 'Log',
      show: async () => html`<section><table>
        <thead><tr><th>When</th><th>Action</th><th>On</th></tr></thead>
        ${(await readLog(shards, LISTED)).map(
          ({ at, action, players }) => html`<tr><td>${at}</td><td>${action}</td><td><details>
            <summary>${players.length === 1 ? html`<bdi>${players[0]}</bdi>` : counted(players.length, 'player')}</summary>
            ${players.map((player) => html`<div><bdi>${player}</bdi></div>`)}
          </details></td></tr>`,
        )}
      </table></section>`,
    },
  ];
}

function checkedDate(text: string): string {
  if (isParkDate(text)) return text;
  throw new SetupError(`A date is written YYYY-MM-DD, from ${FIRST_PARK_DATE} on.`);
}

function done(sentence: string): Markup {
  return html`<section><p role="status">Done. ${sentence}</p></section>`;
}

function buttons(types: readonly Action['type'][]): Markup {
  return html`<p>${types.map((type) => html`<button name="action" value="${type}">${LABELS[type]}…</button> `)}</p>`;
}

interface PlayerRow {
  readonly player: string;
  readonly name: string;
  readonly cells: readonly (string | number)[];
}

function playerTable(headings: readonly string[], rows: readonly PlayerRow[], isTicked: boolean): Markup {
  return html`<div class="players"><table>
    <thead><tr><th>Name</th><th>Id</th>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
    ${rows.map(
      ({ player, name, cells }) => html`<tr>
        <td><label><input type="checkbox" name="player" value="${player}" ${isTicked ? 'checked' : ''} /> <bdi>${name}</bdi></label></td>
        <td>${player}</td>${cells.map((cell) => html`<td>${cell}</td>`)}
      </tr>`,
    )}
  </table></div>`;
}

function runsSection(
  title: string,
  entries: readonly ListedEntry[],
  date: string,
  isTicked: boolean,
): Markup {
  const rows = entries.map((entry) => ({
    ...entry,
    cells: [entry.stars, entry.peak, (entry.ms / 1000).toFixed(1)],
  }));
  return html`<section><form method="post">
    <h2>${title}</h2>
    <input type="hidden" name="date" value="${date}" />
    ${buttons(['bar', 'remove', 'reset-name'])} ${playerTable(['Stars', 'Peak', 'Seconds'], rows, isTicked)}
  </form></section>`;
}

function holders({ players, clubs }: Holders): Markup {
  if (players.length + clubs.length === 0) return html`<p>No player or club has that name now.</p>`;
  const rows = players.map((each) => ({ ...each, cells: [each.isBarred ? 'barred' : ''] }));
  return html`${clubs.map(
    ({ club, name }) =>
      html`<form method="post"><p>The club <bdi>${name}</bdi> <button name="club" value="${club}">Reset its name</button></p></form>`,
  )}
  ${rows.length > 0 ? html`<form method="post">${buttons(['reset-name', 'bar', 'unbar', 'erase'])} ${playerTable(['State'], rows, false)}</form>` : ''}`;
}
