import { CHAPTERS, type Chapter, chapterOf, LEVEL_COUNT } from './chapters.ts';

/** Clears that open the next chapter, so that a new idea never waits behind forty levels of the last. */
export const CLEARS_TO_GO_ON = 10;
/** How many levels in a row may be skipped. */
const MOST_SKIPPED = 2;

type IsCleared = (number: number) => boolean;

function clearsIn({ first, length }: Chapter, isCleared: IsCleared): number[] {
  return Array.from({ length }, (_, step) => first + step).filter(isCleared);
}

/** Why a level is locked: the chapter `before` has too few clears, or too many levels in a row would be skipped. */
export type Lock = { readonly before: Chapter } | 'too-far-ahead';

export function lockOf(number: number, isCleared: IsCleared): Lock | undefined {
  const chapter = chapterOf(number);
  if (!chapter || isCleared(number)) return undefined;
  const furthest = clearsIn(chapter, isCleared).at(-1);
  if (furthest !== undefined) return number > furthest + 1 + MOST_SKIPPED ? 'too-far-ahead' : undefined;
  const before = chapterOf(chapter.first - 1);
  if (before && clearsIn(before, isCleared).length < CLEARS_TO_GO_ON) return { before };
  // A chapter's first level is its lesson, and cannot be skipped.
  return number === chapter.first ? undefined : 'too-far-ahead';
}

/** The level after the furthest one cleared; failing that, the first that is open and not cleared; or else the last. */
export function currentLevel(isCleared: IsCleared): number {
  const furthest = CHAPTERS.flatMap((chapter) => clearsIn(chapter, isCleared)).at(-1) ?? 0;
  const numbers = Array.from({ length: LEVEL_COUNT }, (_, step) => ((furthest + step) % LEVEL_COUNT) + 1);
  return numbers.find((number) => !isCleared(number) && !lockOf(number, isCleared)) ?? LEVEL_COUNT;
}
