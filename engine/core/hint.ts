/** What a clear earns at most, once a hint has been shown in its run. */
export const MOST_HINTED_STARS = 2;

export function starsAfterHint(stars: number, isHinted: boolean): number {
  return isHinted ? Math.min(stars, MOST_HINTED_STARS) : stars;
}
