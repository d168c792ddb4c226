// A week's table, as a club and a league both show it.
import type { ComponentChildren } from 'preact';
import type { Total } from '../../../../../engine/park/standings.ts';
import { addDays, mondayOf } from '../../../../../engine/site/calendar.ts';
import { week as t } from '../../../../texts/social.ts';
import { formatDate, formatTime } from '../../../../ui/format.ts';
import '../ranking/ranking.css';
import './week.css';

export interface WeekLine extends Total {
  readonly you: boolean;
  readonly rank: number;
}

interface WeekListProps<Row> {
  readonly label: string;
  /** Best first. */
  readonly rows: readonly Row[];
  /** A row's face and name, and any mark beside them. */
  readonly who: (row: Row) => ComponentChildren;
  /** Becomes the row's `data-zone`, for a table in which some places go up or down. */
  readonly zoneOf?: (row: Row) => string | undefined;
}

export function WeekList<Row extends WeekLine>({ label, rows, who, zoneOf }: WeekListProps<Row>) {
  return (
    <>
      <ol class="ranking-list" aria-label={label}>
        {rows.map((row, at) => (
          <li key={at} class={row.you ? 'toy' : undefined} aria-current={row.you} data-zone={zoneOf?.(row)}>
            <Place rank={row.points > 0 ? row.rank : null} />
            {who(row)}
            <Points points={row.points} note={tieBreakOf(row, rows)} />
          </li>
        ))}
      </ol>
      <p class="soft centered week-note">{t().howPoints}</p>
    </>
  );
}

/** The first three places are medals. */
export function Place({ rank }: { readonly rank: number | null }) {
  return (
    <span class="ranking-rank week-place" data-rank={rank}>
      {rank ?? '–'}
    </span>
  );
}

export function Points({ points, note }: { readonly points: number; readonly note?: string | undefined }) {
  return (
    <span class="week-points">
      {t().points(points)}
      {note && <small>{note}</small>}
    </span>
  );
}

/** Bays and time are told only where they decide a place. */
export function tieBreakOf(row: Total, rows: readonly Total[]): string | undefined {
  const isLevel = row.points > 0 && rows.some((other) => other !== row && other.points === row.points);
  return isLevel ? `${t().bays(row.bays)} · ${formatTime(row.ms)}` : undefined;
}

export function formatWeek(date: string): string {
  return `${formatDate(mondayOf(date))} – ${formatDate(addDays(mondayOf(date), 6))}`;
}
