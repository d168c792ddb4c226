// The console's forms. Every one is posted twice: once for its preview, and once to do it.
import { html } from 'hono/html';
import { FIRST_PARK_DATE, isParkDate } from '../../../engine/site/calendar.ts';
import { SetupError } from '../../errors.ts';
import { counted } from '../../output.ts';
import type { Shards } from '../../shards/shard.ts';
import { ACTION_TYPES, type Action, actionOf, isAboutADay } from '../action.ts';
import { act, preview } from '../moderation.ts';
import { proposeClubReset, proposeDismissal } from '../names.ts';
import type { Markup } from './server.ts';

/** Each action's button, and what becomes of the players' entries. */
const WORDS: Readonly<Record<Action['type'], { label: string; entries: string }>> = {
  remove: { label: 'Remove from this day', entries: 'taken out' },
  reinstate: { label: 'Reinstate', entries: 'put back' },
  bar: { label: 'Bar', entries: 'taken out' },
  unbar: { label: 'Unbar', entries: 'put back' },
  'reset-name': { label: 'Reset name', entries: 'taken out' },
  erase: { label: 'Erase account', entries: 'deleted for good' },
};

export async function answerForm(shards: Shards, form: FormData, nowMs: number): Promise<Markup> {
  const field = (name: string) => String(form.get(name) ?? '');
  for (const [name, propose] of [
    ['dismiss', proposeDismissal],
    ['club', proposeClubReset],
  ] as const) {
    if (!form.has(name)) continue;
    const proposal = await propose(shards, field(name));
    if (!form.has('confirmed')) return previewOf(proposal.sentence, name, field(name));
    await proposal.carryOut(nowMs);
    return done(name === 'club' ? 'The club is now called “Club”.' : 'The report is dismissed.');
  }

  const type = ACTION_TYPES.find((each) => each === field('action'));
  const players = form.getAll('player').map(String);
  if (!type || players.length === 0) throw new SetupError('Tick at least one player, and choose an action.');
  // A removal has an Undo of its own in the log, so unbarring here undoes the bar alone.
  const action: Action =
    type === 'unbar'
      ? { type, keepsRemovals: true }
      : actionOf(type, isAboutADay(type) ? checkedDate(field('date')) : '');
  const affected = await preview(shards, action, players);
  const entries = counted(
    affected.reduce((sum, each) => sum + each.entries, 0),
    'entry',
    'entries',
  );
  const summary = `${WORDS[type].label}: ${counted(affected.length, 'player')}, and ${entries} ${WORDS[type].entries}.`;
  if (form.has('confirmed')) {
    await act(
      shards,
      action,
      affected.map(({ player }) => player),
      nowMs,
    );
    return done(summary);
  }
  const rows = affected.map((each) => ({ ...each, cells: [each.entries] }));
  const details = html`<input type="hidden" name="date" value="${field('date')}" /> ${playerTable(['Entries'], rows, true)}`;
  return previewOf(summary, 'action', type, details);
}

function previewOf(sentence: string, name: string, value: string, details: Markup | '' = ''): Markup {
  return html`<section><form method="post">
    <h2>Preview</h2>
    <p>${sentence} Nothing has changed yet.</p>
    <input type="hidden" name="confirmed" value="yes" />
    <p><button name="${name}" value="${value}">Go ahead</button></p>
    ${details}
  </form></section>`;
}

function done(sentence: string): Markup {
  return html`<section><p role="status">Done. ${sentence}</p></section>`;
}

export function checkedDate(text: string): string {
  if (isParkDate(text)) return text;
  throw new SetupError(`A date is written YYYY-MM-DD, from ${FIRST_PARK_DATE} on.`);
}

export function buttons(types: readonly Action['type'][]): Markup {
  return html`<p>${types.map((type) => html`<button name="action" value="${type}">${WORDS[type].label}…</button> `)}</p>`;
}

interface PlayerRow {
  readonly player: string;
  readonly name: string;
  readonly cells: readonly (string | number)[];
}

export function playerTable(
  headings: readonly string[],
  rows: readonly PlayerRow[],
  isTicked: boolean,
): Markup {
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
