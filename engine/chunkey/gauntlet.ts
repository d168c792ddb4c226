// The gauntlet of rivals, which saves and addresses know as the ladder.
// Only each rung's best result is kept; fame, open rungs and open gear are worked out from those.
import * as z from 'zod/mini';
import { type Gear, PLAIN_GEAR } from './gear.ts';
import { type Field, type Rival, SPEARS, type SpearKind, STONES, type StoneKind } from './roster.ts';

const points = z.int().check(z.minimum(0), z.maximum(99));
/** The player's points, and the other side's. */
export const scoresSchema = z.readonly(z.tuple([points, points]));
export type Scores = z.infer<typeof scoresSchema>;

/** The best result by the key of a level or a rung. */
export type Bests = Readonly<Record<string, Scores>>;

export function marginOf([own, theirs]: Scores): number {
  return own - theirs;
}

export function isBetter(scores: Scores, than: Scores | undefined): boolean {
  return !than || marginOf(scores) > marginOf(than);
}

/** Of equal margins the higher scores are kept, so that two devices agree whichever is merged into which. */
export function betterScores(a: Scores, b: Scores): Scores {
  return (marginOf(a) - marginOf(b) || a[0] - b[0]) >= 0 ? a : b;
}

export function mergeBests(a: Bests, b: Bests): Bests {
  const merged = Object.entries({ ...a, ...b }).map(
    ([key, scores]) => [key, betterScores(a[key] ?? scores, scores)] as const,
  );
  return Object.fromEntries(merged.sort(([first], [second]) => (first < second ? -1 : 1)));
}

export interface Rung {
  /** What its best is stored under. It does not change if rungs are added or moved. */
  readonly key: string;
  /** From 1, at the bottom. */
  readonly number: number;
  readonly rival: Rival;
  readonly field: Field;
}

/** Roughly in order of how often the rival beats the normal level there. */
const MATCHES: readonly (readonly [Rival, Field])[] = [
  ['long', 'plaza'],
  ['catcher', 'mud'],
  ['long', 'slope'],
  ['patient', 'wind'],
  ['catcher', 'sand'],
  ['patient', 'clay'],
  ['daring', 'mud'],
  ['reader', 'sand'],
  ['daring', 'slope'],
  ['reader', 'wind'],
  ['patient', 'sand'],
  ['reader', 'clay'],
];

export const RUNGS: readonly Rung[] = MATCHES.map(([rival, field], index) => ({
  key: `${rival}-${field}`,
  number: index + 1,
  rival,
  field,
}));

const FAME_A_WIN = 10;
const WIDEST_MARGIN = 7;
export const MOST_FAME = RUNGS.length * (FAME_A_WIN + WIDEST_MARGIN);

/** The fame at which each piece of gear opens. It is never spent. */
export const FAME_TO_OPEN: Readonly<Record<StoneKind | SpearKind, number>> = {
  granite: 0,
  ash: 0,
  sandstone: 10,
  cane: 30,
  hickory: 55,
  quartz: 80,
};

/** The gear that opens as fame grows from one figure to another, the earliest first. */
export function openedBetween(from: number, to: number): (StoneKind | SpearKind)[] {
  return [...STONES, ...SPEARS]
    .filter((kind) => FAME_TO_OPEN[kind] > from && FAME_TO_OPEN[kind] <= to)
    .sort((a, b) => FAME_TO_OPEN[a] - FAME_TO_OPEN[b]);
}

/** What a result is worth. A defeat costs nothing. */
export function fameFor(scores: Scores | undefined): number {
  const margin = scores ? marginOf(scores) : 0;
  return margin > 0 ? FAME_A_WIN + Math.min(margin, WIDEST_MARGIN) : 0;
}

export function fameOf(bests: Bests): number {
  return RUNGS.reduce((sum, { key }) => sum + fameFor(bests[key]), 0);
}

export function isWon({ key }: Rung, bests: Bests): boolean {
  return fameFor(bests[key]) > 0;
}

/** A win opens the next rung. */
export function isRungOpen(rung: Rung, bests: Bests): boolean {
  const below = RUNGS[rung.number - 2];
  return !below || isWon(below, bests) || bests[rung.key] !== undefined;
}

/** The gear with whatever this fame has not opened put back to the plain. */
export function allowedGear({ stone, spear }: Gear, fame: number): Gear {
  return {
    stone: fame >= FAME_TO_OPEN[stone] ? stone : PLAIN_GEAR.stone,
    spear: fame >= FAME_TO_OPEN[spear] ? spear : PLAIN_GEAR.spear,
  };
}
