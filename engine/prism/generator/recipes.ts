import type { Chapter, Idea } from '../chapters.ts';

const AMOUNTS = ['cols', 'rows', 'mirror', 'splitter', 'filter', 'prism', 'wall', 'swivels', 'taps'] as const;

/** The board's size, how many of each kind to place (a wall brings a splitter), how many sources can turn, and the taps to turn back by. */
type Amounts = Readonly<Record<(typeof AMOUNTS)[number], number>>;

export interface Recipe extends Amounts {
  readonly idea: Idea;
  /** Sets of sources, a letter each. A candidate draws one set. */
  readonly sources: readonly string[];
  /** Whether different lights may meet and make another. */
  readonly mixes: boolean;
  readonly minTaps: number;
  readonly minCrystals: number;
  /** How many candidates compete for the level. The more there are, the more tangled the winner. */
  readonly rivals: number;
}

interface Plan extends Pick<Recipe, 'mixes' | 'minTaps' | 'minCrystals' | 'rivals'> {
  /** The first level, which shows the idea and little else. */
  readonly lesson: Partial<Amounts>;
  /** The second level and the last. Those between are on a curve from one to the other. */
  readonly from: Partial<Amounts>;
  readonly to: Partial<Amounts>;
  /** The lesson's sources, and then those of each equal stretch of the chapter. */
  readonly sources: readonly [string, ...(readonly string[])[]];
}

const PLANS: Readonly<Record<Idea, Plan>> = {
  mirrors: {
    ...{ mixes: false, minTaps: 1, minCrystals: 1, rivals: 100 },
    lesson: { cols: 4, rows: 4, mirror: 1, taps: 1 },
    from: { cols: 4, rows: 5, mirror: 3, taps: 2 },
    to: { cols: 6, rows: 8, mirror: 12, taps: 6 },
    sources: ['Y', ['R', 'G', 'B', 'Y'], ['RB', 'GM', 'YC'], ['RC', 'BY', 'GM'], ['RGB', 'YCM', 'RB']],
  },
  splitters: {
    ...{ mixes: false, minTaps: 2, minCrystals: 2, rivals: 100 },
    lesson: { cols: 4, rows: 5, mirror: 1, splitter: 1, taps: 2 },
    from: { cols: 5, rows: 6, mirror: 4, splitter: 1, taps: 3 },
    to: { cols: 6, rows: 8, mirror: 9, splitter: 3, swivels: 1, taps: 8 },
    sources: ['C', ['R', 'G', 'Y', 'M'], ['RC', 'BY', 'G', 'M'], ['RC', 'BY', 'GM']],
  },
  filters: {
    ...{ mixes: false, minTaps: 2, minCrystals: 2, rivals: 100 },
    lesson: { cols: 5, rows: 6, mirror: 1, splitter: 1, filter: 2, taps: 2 },
    from: { cols: 5, rows: 6, mirror: 4, splitter: 1, filter: 2, taps: 4 },
    to: { cols: 7, rows: 8, mirror: 10, splitter: 2, filter: 3, swivels: 1, taps: 9 },
    sources: ['W', ['W'], ['W', 'WY', 'WC', 'WM'], ['YC', 'CM', 'MY', 'WW']],
  },
  prisms: {
    ...{ mixes: false, minTaps: 2, minCrystals: 3, rivals: 100 },
    lesson: { cols: 5, rows: 5, mirror: 1, prism: 1, taps: 2 },
    from: { cols: 5, rows: 6, mirror: 3, prism: 1, taps: 4 },
    to: { cols: 7, rows: 8, mirror: 10, splitter: 1, prism: 2, filter: 1, taps: 11 },
    sources: ['W', ['W'], ['W', 'WY', 'WC', 'WM']],
  },
  mixing: {
    ...{ mixes: true, minTaps: 2, minCrystals: 1, rivals: 100 },
    lesson: { cols: 5, rows: 5, mirror: 2, taps: 2 },
    from: { cols: 5, rows: 6, mirror: 5, taps: 4 },
    to: { cols: 7, rows: 9, mirror: 10, splitter: 2, prism: 1, swivels: 1, taps: 13 },
    sources: ['RG', ['RB', 'GB', 'RGB', 'RGB'], ['RGB', 'RGBR', 'RGBG'], ['WR', 'WG', 'WB', 'YCM']],
  },
  walls: {
    ...{ mixes: true, minTaps: 3, minCrystals: 2, rivals: 40 },
    lesson: { cols: 5, rows: 6, mirror: 4, wall: 1, taps: 3 },
    from: { cols: 6, rows: 7, mirror: 7, prism: 1, wall: 1, taps: 7 },
    to: { cols: 7, rows: 9, mirror: 11, splitter: 1, prism: 1, filter: 1, wall: 3, swivels: 1, taps: 15 },
    sources: ['RB', ['W', 'WR', 'WG', 'WB'], ['WY', 'WC', 'WM', 'WW']],
  },
};

const LESSON_RIVALS = 20;

/** `step` counts a chapter's levels from 0. */
export function recipeFor({ idea, length }: Chapter, step: number): Recipe {
  const { lesson, from, to, sources, ...rules } = PLANS[idea];
  const [lessonSources, ...stretches] = sources;
  const along = Math.max(0, step - 1) / (length - 2);
  // Steepest at the start, because the small boards are soon understood.
  const grown = along * (1.5 - along / 2);
  const amountOf = (name: keyof Amounts): number =>
    step === 0 ? (lesson[name] ?? 0) : Math.round((from[name] ?? 0) * (1 - grown) + (to[name] ?? 0) * grown);
  return {
    idea,
    ...rules,
    ...(Object.fromEntries(AMOUNTS.map((name) => [name, amountOf(name)])) as Amounts),
    sources: step === 0 ? [lessonSources] : (stretches[Math.floor((step * stretches.length) / length)] ?? []),
    rivals: Math.round(LESSON_RIVALS + (rules.rivals - LESSON_RIVALS) * Math.sqrt(along)),
  };
}
