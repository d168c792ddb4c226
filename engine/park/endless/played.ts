// What a player has done on each endless board. Stars and counts are derived from it, so a board counts once
// however often it is played, and on however many devices.
import * as z from 'zod/mini';
import type { EndlessName } from './name.ts';

/** How a board moved the player on the ladder. One from a friend's link does not. Of two, the later here stands. */
export const STEPS = ['none', 'down', 'up'] as const;

export interface Played {
  /** The most so far: 0 for a board that was given up. */
  readonly stars: number;
  readonly step: (typeof STEPS)[number];
}

export interface Totals {
  readonly stars: number;
  /** Boards cleared with three stars. Each earns one of every booster. */
  readonly perfect: number;
  /** Boards of the ladder that were cleared or given up, and how many of them were cleared on the first try. */
  readonly boards: number;
  readonly firstTries: number;
}

export const NO_TOTALS: Totals = { stars: 0, perfect: 0, boards: 0, firstTries: 0 };

const BLOCK_SIZE = 100;
const STAR_COUNTS = 4;
const RADIX = STAR_COUNTS * STEPS.length;

/** A hundred numbers of one grade, with a digit in base 12 for each: its stars, plus four times its step. */
export const blockSchema = z.string().check(z.maxLength(BLOCK_SIZE, { abort: true }), z.regex(/^[\dab]+$/));

/** Blocks by their grade and their first number: `7-1200` holds `e7-1234`. */
export const playedBoardsSchema = z.record(z.string(), blockSchema);

export type PlayedBoards = Readonly<Record<string, string>>;

export function keyOf({ grade, number }: EndlessName): string {
  return `${grade}-${number - (number % BLOCK_SIZE)}`;
}

function decode(digit = '0'): Played {
  const value = Number.parseInt(digit, RADIX);
  return { stars: value % STAR_COUNTS, step: STEPS[Math.floor(value / STAR_COUNTS)] ?? 'none' };
}

function encode({ stars, step }: Played): string {
  return (stars + STAR_COUNTS * STEPS.indexOf(step)).toString(RADIX);
}

export function mergeBlocks(a = '', b = ''): string {
  if (a === b) return a;
  return Array.from({ length: Math.max(a.length, b.length) }, (_, index) => {
    if ((b[index] ?? '0') === '0') return a[index] ?? '0';
    const [one, other] = [decode(a[index]), decode(b[index])];
    const step = STEPS.indexOf(one.step) > STEPS.indexOf(other.step) ? one.step : other.step;
    return encode({ stars: Math.max(one.stars, other.stars), step });
  }).join('');
}

export function mergePlayed(a: PlayedBoards, b: PlayedBoards): PlayedBoards {
  const keys = Object.keys({ ...a, ...b }).sort();
  return Object.fromEntries(keys.map((key) => [key, mergeBlocks(a[key], b[key])]));
}

export function withPlayed(boards: PlayedBoards, board: EndlessName & Played): PlayedBoards {
  const key = keyOf(board);
  return {
    ...boards,
    [key]: mergeBlocks(boards[key], '0'.repeat(board.number % BLOCK_SIZE) + encode(board)),
  };
}

/** Nothing, for a board that has been neither cleared nor given up. */
export function playedOf(boards: PlayedBoards, name: EndlessName): Played | undefined {
  const digit = boards[keyOf(name)]?.[name.number % BLOCK_SIZE] ?? '0';
  return digit === '0' ? undefined : decode(digit);
}

export function totalsOf(boards: PlayedBoards): Totals {
  const played = [...Object.values(boards).join('').replaceAll('0', '')].map(decode);
  return {
    stars: played.reduce((sum, { stars }) => sum + stars, 0),
    perfect: played.filter(({ stars }) => stars === 3).length,
    boards: played.filter(({ step }) => step !== 'none').length,
    firstTries: played.filter(({ step }) => step === 'up').length,
  };
}

export function combineTotals(a: Totals, b: Totals, combine: (a: number, b: number) => number): Totals {
  return {
    stars: combine(a.stars, b.stars),
    perfect: combine(a.perfect, b.perfect),
    boards: combine(a.boards, b.boards),
    firstTries: combine(a.firstTries, b.firstTries),
  };
}
