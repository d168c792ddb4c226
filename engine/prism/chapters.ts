const LENGTHS = { mirrors: 30, splitters: 35, filters: 40, prisms: 45, mixing: 45, walls: 45 } as const;

/** A chapter is named for the idea that it teaches. */
export type Idea = keyof typeof LENGTHS;

export interface Chapter {
  readonly idea: Idea;
  /** The number of its first level. */
  readonly first: number;
  readonly length: number;
}

const sum = (lengths: readonly number[]): number => lengths.reduce((total, length) => total + length, 0);

export const CHAPTERS: readonly Chapter[] = (Object.keys(LENGTHS) as Idea[]).map((idea, index) => ({
  idea,
  first: 1 + sum(Object.values(LENGTHS).slice(0, index)),
  length: LENGTHS[idea],
}));

export const LEVEL_COUNT = sum(Object.values(LENGTHS));

export function chapterOf(number: number): Chapter | undefined {
  return CHAPTERS.find(({ first, length }) => number >= first && number < first + length);
}

export function levelId(number: number): string {
  return String(number).padStart(3, '0');
}
