// What the daily totals say about how the game is played.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { between } from 'drizzle-orm';
import { idOfLevel } from '../../../engine/park/campaign/plan.ts';
import { LEVEL_COUNT } from '../../../engine/park/zones.ts';
import { addDays, FIRST_PARK_DATE, parkNumber } from '../../../engine/site/calendar.ts';
import {
  addCounts,
  BOARD_KINDS,
  type BoardName,
  type CountedError,
  type CountName,
  type Counts,
  FIRST_MOVE_SECONDS,
  LINK_STEPS,
  RETURN_DAYS,
} from '../../../engine/site/counts.ts';
import { dailyCounts } from '../../../worker/db/schema.ts';
import { PACKAGE_ROOT } from '../../package/config.ts';
import { createFrameMapper } from '../../package/source-maps.ts';
import type { Orm } from '../../shards/orm.ts';

export type PlayStats = Awaited<ReturnType<typeof readPlay>>;

/** `db` is the first shard's, and `dates` run from the oldest. */
export async function readPlay(db: Orm, dates: readonly string[]) {
  const firstDay = parkNumber(dates[0] ?? FIRST_PARK_DATE);
  // A return is set against the newcomers of a day that may be before the period.
  const rows = await db
    .select()
    .from(dailyCounts)
    .where(between(dailyCounts.day, firstDay - Math.max(...RETURN_DAYS), firstDay + dates.length - 1));
  const byDate = new Map<string, Counts>();
  for (const { day, counts } of rows) {
    byDate.set(dateOf(day), addCounts(byDate.get(dateOf(day)) ?? {}, counts));
  }
  const on = (date: string, name: CountName): number => byDate.get(date)?.[name] ?? 0;
  const period = dates.map((date) => byDate.get(date) ?? {}).reduce(addCounts, {});
  const total = (name: CountName): number => period[name] ?? 0;
  const runsOn = (board: BoardName) => ({
    started: total(`board:${board}:started`),
    stalled: total(`board:${board}:stalled`),
    cleared: total(`board:${board}:cleared`),
    helped: total(`board:${board}:helped`),
    left: total(`board:${board}:left`),
  });

  return {
    days: dates.map((date) => ({
      date,
      players: on(date, 'players'),
      newcomers: on(date, 'newcomers'),
      parkBegun: on(date, 'park:begun'),
      parkCleared: on(date, 'park:cleared'),
      parkFirstTry: on(date, 'park:first-try'),
    })),
    funnel: LINK_STEPS.map((step) => ({
      step,
      newcomers: total(`link:new:${step}`),
      others: total(`link:known:${step}`),
    })),
    returns: RETURN_DAYS.map((day) => ({
      day,
      newcomers: dates.reduce((sum, date) => sum + on(addDays(date, -day), 'newcomers'), 0),
      returned: total(`return:${day}`),
    })),
    firstMove: [...FIRST_MOVE_SECONDS, 'later' as const].map((seconds) => ({
      seconds,
      visits: total(`first-move:${seconds}`),
    })),
    engines: withPrefix(period, 'engine:'),
    apps: withPrefix(period, 'app:'),
    levels: Array.from({ length: LEVEL_COUNT }, (_, index) => ({
      level: index + 1,
      ...runsOn(index + 1),
      botPercent: botPercentOf(index + 1),
    })),
    boards: BOARD_KINDS.map((kind) => ({ kind, ...runsOn(kind) })),
    errors: errorsOf(rows.filter(({ day }) => day >= firstDay)),
    unlistedErrors: period['errors:unlisted'] ?? 0,
  };
}

const dateOf = (day: number): string => addDays(FIRST_PARK_DATE, day - 1);

function withPrefix(counts: Counts, prefix: string): Counts {
  const named = Object.entries(counts).filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(
    named.sort(([, a], [, b]) => b - a).map(([name, n]) => [name.slice(prefix.length), n]),
  );
}

/** Each level's file publishes the bot's record on it. */
function botPercentOf(level: number): number {
  const path = join(PACKAGE_ROOT, 'levels', 'park', `${idOfLevel(level)}.json`);
  const { bot }: { bot: { plays: number; clears: number } } = JSON.parse(readFileSync(path, 'utf8'));
  return Math.round((100 * bot.clears) / bot.plays);
}

/** The most frequent first. */
function errorsOf(rows: readonly { day: number; errors: readonly CountedError[] }[]) {
  const inSource = createFrameMapper();
  const merged = new Map<string, CountedError & { lastDate: string }>();
  for (const { day, errors } of rows.toSorted((a, b) => a.day - b.day)) {
    for (const error of errors) {
      const key = [error.release, error.engine, error.type, error.stack[0]].join(' ');
      merged.set(key, {
        ...error,
        count: error.count + (merged.get(key)?.count ?? 0),
        lastDate: dateOf(day),
      });
    }
  }
  return [...merged.values()]
    .sort((a, b) => b.count - a.count)
    .map((error) => ({ ...error, stack: error.stack.map(inSource) }));
}
