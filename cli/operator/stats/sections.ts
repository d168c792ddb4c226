// The figures as tables, which the terminal prints and the console draws.
import { describeOutlook } from '../../../worker/health/outlook.ts';
import type { PlayStats } from './play.ts';
import type { ServiceStats } from './service.ts';

export interface Stats extends PlayStats, ServiceStats {}

export interface Series {
  readonly name: string;
  readonly values: readonly (number | undefined)[];
}

export interface Section {
  readonly title: string;
  readonly note?: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
  /** For each row, how much of a bar to fill, from 0 to 1. */
  readonly bars?: readonly number[];
  readonly chart?: {
    readonly labels: readonly string[];
    readonly series: readonly Series[];
    readonly most?: number;
  };
}

const share = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);
const percent = (part: number, whole: number): string =>
  whole > 0 ? `${Math.round((100 * part) / whole)}%` : '–';
const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export function sectionsOf(stats: Stats): Section[] {
  return [
    players(stats),
    funnel(stats),
    returns(stats),
    levels(stats),
    boards(stats),
    breakdown(
      'Time to the first move',
      ['From opening the page', 'Visits'],
      stats.firstMove.map(({ seconds, visits }, index, all) => [
        seconds === 'later' ? 'later' : `${all[index - 1]?.seconds ?? 0} to ${seconds} s`,
        visits,
      ]),
    ),
    breakdown('Browser engines', ['Engine', 'Players'], Object.entries(stats.engines)),
    breakdown('Chat apps', ['App', 'Players'], Object.entries(stats.apps)),
    errors(stats),
    shards(stats),
    quota(stats),
  ];
}

function players({ days }: Stats): Section {
  return {
    title: 'Players by day',
    note: 'Devices that allow counting, by the date in Korea.',
    columns: ['Date', 'Players', 'Newcomers', "Began the day's park", 'Cleared it', 'On the first try'],
    rows: days
      .filter((day) => day.players + day.parkCleared > 0)
      .reverse()
      .map((day) => [day.date, day.players, day.newcomers, day.parkBegun, day.parkCleared, day.parkFirstTry]),
    chart: {
      labels: days.map(({ date }) => date.slice(5)),
      series: [
        { name: 'Players', values: days.map((day) => day.players) },
        { name: 'Newcomers', values: days.map((day) => day.newcomers) },
      ],
    },
  };
}

function funnel({ funnel: steps }: Stats): Section {
  const { newcomers: newOpened = 0, others: othersOpened = 0 } = steps[0] ?? {};
  return {
    title: 'From a link',
    note: 'Devices that opened a challenge, level, club or race link, and what else they did that day.',
    columns: ['Step', 'Others', 'Share', 'Newcomers', 'Share'],
    rows: steps.map(({ step, newcomers, others }) => [
      step,
      others,
      percent(others, othersOpened),
      newcomers,
      percent(newcomers, newOpened),
    ]),
    bars: steps.map(({ newcomers }) => share(newcomers, newOpened)),
  };
}

function returns({ returns: days }: Stats): Section {
  return {
    title: 'Returns',
    note: 'Newcomers who came back on exactly that day. Today is not over, so it lowers the rates a little.',
    columns: ['Day', 'Newcomers', 'Returned', 'Rate'],
    rows: days.map(({ day, newcomers, returned }) => [
      day,
      newcomers,
      returned,
      percent(returned, newcomers),
    ]),
    bars: days.map(({ newcomers, returned }) => share(returned, newcomers)),
  };
}

const RUN_COLUMNS = ['Started', 'Stalled', 'Left', 'Cleared with help', 'Cleared', 'Clear rate'];

function runCells({ started, stalled, left, helped, cleared }: Omit<Stats['boards'][number], 'kind'>) {
  return [started, stalled, left, helped, cleared, percent(cleared, started)];
}

function levels({ levels: all }: Stats): Section {
  return {
    title: 'Clear rate by level',
    note: 'Runs cleared without boosters, as the bot plays. People also learn from one run to the next, and it does not.',
    columns: ['Level', ...RUN_COLUMNS, 'Bot'],
    rows: all
      .filter((each) => each.started > 0)
      .map((each) => [each.level, ...runCells(each), `${each.botPercent}%`]),
    chart: {
      labels: all.map(({ level }) => String(level)),
      most: 100,
      series: [
        {
          name: 'People, %',
          values: all.map(({ cleared, started }) =>
            started > 0 ? 100 * share(cleared, started) : undefined,
          ),
        },
        { name: 'Bot, %', values: all.map(({ botPercent }) => botPercent) },
      ],
    },
  };
}

function boards({ boards: all }: Stats): Section {
  const played = all.filter(({ started }) => started > 0);
  return {
    title: 'Other boards',
    columns: ['Kind', ...RUN_COLUMNS],
    rows: played.map((each) => [each.kind, ...runCells(each)]),
    bars: played.map(({ cleared, started }) => share(cleared, started)),
  };
}

function breakdown(title: string, columns: string[], counts: readonly [string, number][]): Section {
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  return {
    title,
    columns: [...columns, 'Share'],
    rows: counts.map(([name, count]) => [name, count, percent(count, total)]),
    bars: counts.map(([, count]) => share(count, total)),
  };
}

function errors({ errors: all, unlistedErrors }: Stats): Section {
  return {
    title: 'Errors in the browser',
    note: unlistedErrors > 0 ? `${unlistedErrors} more were of kinds past a day's limit.` : undefined,
    columns: ['Times', 'Last seen', 'Release', 'Engine', 'Type', 'Stack'],
    rows: all.map((each) => [
      each.count,
      each.lastDate,
      each.release,
      each.engine,
      each.type,
      each.stack.join('\n'),
    ]),
  };
}

function shards({ shards: all }: Stats): Section {
  const most = Math.max(...all.map(({ usage }) => usage?.bytes ?? 0));
  return {
    title: 'Storage and load by shard',
    note: "Rows are Cloudflare's figures for the last 24 hours. A local database has none.",
    columns: ['Shard', 'Accounts', 'Ranked today', 'Yesterday', 'Rows read', 'Rows written', 'Stored'],
    rows: all.map(({ shard, usage }) =>
      usage
        ? [
            shard,
            usage.accounts,
            usage.rankedToday,
            usage.rankedYesterday,
            usage.rowsRead ?? '–',
            usage.rowsWritten ?? '–',
            megabytes(usage.bytes),
          ]
        : [shard, 'not answering', '–', '–', '–', '–', '–'],
    ),
    bars: all.map(({ usage }) => share(usage?.bytes ?? 0, most)),
  };
}

function quota({ quota: all, outlook }: Stats): Section {
  return {
    title: 'Use of the free plan',
    note: `${outlook ? describeOutlook(outlook) : 'The cron has yet to run.'} An estimate is the busier of today and yesterday, times what a player costs.`,
    columns: ['Limit', 'Used', 'Allowed', 'Figure', 'Share'],
    rows: all.map(({ name, used, allowed, isEstimate }) => [
      name,
      used,
      allowed,
      isEstimate ? 'estimated' : 'measured',
      percent(used, allowed),
    ]),
    bars: all.map(({ used, allowed }) => share(used, allowed)),
  };
}

export const formatCell = (cell: string | number): string => cell.toLocaleString('en');

/** A cell of several lines goes on under itself. */
export function sectionText({ title, note, columns, rows }: Section): string {
  const lines = [columns, ...rows].flatMap((row) => {
    const cells = row.map((cell) => formatCell(cell).split('\n'));
    const height = Math.max(...cells.map(({ length }) => length));
    return Array.from({ length: height }, (_, line) => cells.map((cell) => cell[line] ?? ''));
  });
  const widths = columns.map((_, column) => Math.max(...lines.map((line) => line[column]?.length ?? 0)));
  const table = lines.map((line) =>
    `  ${line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd(),
  );
  return [title, ...(note ? [`  ${note}`] : []), ...(rows.length > 0 ? table : ['  Nothing yet.'])].join(
    '\n',
  );
}
