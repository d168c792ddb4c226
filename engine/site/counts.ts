// All that the game counts about its use. A name that is not listed here is never stored, which is what keeps the
// totals bounded and free of anything personal.

const LEVELS = 60;

/** A campaign level is counted by its number, and any other board by its kind. */
export const BOARD_KINDS = ['daily', 'archive', 'challenge', 'endless', 'race', 'other'] as const;
/** `helped` is a clear with boosters or help, and `cleared` one without. */
const BOARD_EVENTS = ['started', 'stalled', 'cleared', 'helped', 'left'] as const;
/** Each is counted once a day for a device that came by a link that day. */
export const LINK_STEPS = ['opened', 'moved', 'cleared', 'signed-up', 'shared'] as const;
export const RETURN_DAYS = [1, 7, 30] as const;
/** A first move is counted under the least of these that it came within, or as `later`. */
export const FIRST_MOVE_SECONDS = [2, 5, 10, 20, 60] as const;

export type BoardName = number | (typeof BOARD_KINDS)[number];
export type BoardEvent = (typeof BOARD_EVENTS)[number];
export type LinkStep = (typeof LINK_STEPS)[number];

export type CountName =
  | 'players'
  | 'newcomers'
  | `return:${(typeof RETURN_DAYS)[number]}`
  | `link:${'new' | 'known'}:${LinkStep}`
  | `park:${'begun' | 'cleared' | 'first-try'}`
  | `first-move:${(typeof FIRST_MOVE_SECONDS)[number] | 'later'}`
  | `board:${BoardName}:${BoardEvent}`;

export type Counts = Readonly<Record<string, number>>;

/** Where an error was thrown. Its message is left out, since one may quote anything. */
export interface ClientError {
  /** The hash in the name of the game's first script. */
  readonly release: string;
  /** Such as `TypeError`. */
  readonly type: string;
  /** Innermost first, as `index-Bq3x9_aZ.js:1:2345`. */
  readonly stack: readonly string[];
}

/** An error as a day's totals keep it, with the browser's engine. */
export interface CountedError extends ClientError {
  readonly engine: string;
  readonly count: number;
}

/** `POST /api/counts`. */
export interface CountsBatch {
  /** By the date in Korea on which they happened. */
  readonly days: Readonly<Record<string, Counts>>;
  readonly errors: readonly ClientError[];
  /** The device believes that one device in this many is counted. */
  readonly oneIn: number;
}

export const BATCH_LIMITS = { days: 8, errors: 3, frames: 6, bytes: 16 * 1024 } as const;

/** The most that one batch can add to each count of a day. */
export function mostByName(): Map<string, number> {
  const boards = [...Array.from({ length: LEVELS }, (_, index) => index + 1), ...BOARD_KINDS];
  const once: CountName[] = [
    'players',
    'newcomers',
    ...RETURN_DAYS.map((day) => `return:${day}` as const),
    ...LINK_STEPS.flatMap((step) => [`link:new:${step}`, `link:known:${step}`] as const),
    'park:begun',
    'park:cleared',
    'park:first-try',
  ];
  const often: CountName[] = [
    ...[...FIRST_MOVE_SECONDS, 'later' as const].map((seconds) => `first-move:${seconds}` as const),
    ...boards.flatMap((board) => BOARD_EVENTS.map((event) => `board:${board}:${event}` as const)),
  ];
  return new Map([...once.map((name) => [name, 1] as const), ...often.map((name) => [name, 50] as const)]);
}

export function addCounts(a: Counts, b: Counts): Counts {
  const sum = { ...a };
  for (const [name, count] of Object.entries(b)) sum[name] = (sum[name] ?? 0) + count;
  return sum;
}
