// The shared ranking is cached for some seconds and a player's own standing never is, so the two can disagree.
// These functions put the player into the shared picture, so that nobody looks in vain for a run just sent.
import { compareScores, type Score } from '../../../engine/park/score.ts';
import type { RankedEntry, RankingAnswer, ScoreAnswer, SpreadBar } from '../../../worker/contract.ts';

const TOP_SIZE = 100;

type Outcome = Pick<Score, 'stars' | 'peak'>;

export interface Row extends RankedEntry {
  readonly own: boolean;
}

/** Ranking order without the time, which a rehearsal can shorten. */
export function compareOutcomes(a: Outcome, b: Outcome): number {
  return b.stars - a.stars || a.peak - b.peak;
}

export function countOf(spread: readonly SpreadBar[]): number {
  return spread.reduce((sum, bar) => sum + bar.count, 0);
}

/** The spread with the player counted. */
export function spreadWith({ spread, total }: RankingAnswer, standing: ScoreAnswer): SpreadBar[] {
  const { stars, peak } = standing.best;
  const count = spread.find((bar) => compareOutcomes(bar, standing.best) === 0)?.count ?? 0;
  const isCounted = count > 0 && standing.total <= total;
  const others = spread.filter((bar) => compareOutcomes(bar, standing.best) !== 0);
  return [...others, { stars, peak, count: isCounted ? count : count + 1 }].sort(compareOutcomes);
}

/** The percentage of players who did at least as well on stars and peak, rounded up. `spread` counts the player. */
export function topPercent(spread: readonly SpreadBar[], own: Outcome): number {
  const asGood = countOf(spread.filter((bar) => compareOutcomes(bar, own) <= 0));
  return Math.ceil((100 * asGood) / countOf(spread));
}

/** The top of the ranking, with the player's row marked, and put in if the list is too old to have it. */
export function rowsWith(ranking: RankingAnswer, name: string, standing: ScoreAnswer): Row[] {
  const rows = ranking.top.map((entry) => ({ ...entry, own: false }));
  if (standing.rank > TOP_SIZE) return rows;

  // Names are not unique and rows carry no id. Only if nobody has joined since can an older row be the player's.
  const mayBeListed = standing.total <= ranking.total;
  const ties = rows.filter((row) => compareScores(row, standing.best) === 0);
  const beforeRenaming = ties.length === 1 ? ties[0] : undefined;
  const beforeImproving = rows.find((row) => row.name === name && compareScores(row, standing.best) > 0);
  const listed =
    ties.find((row) => row.name === name) ?? (mayBeListed ? (beforeRenaming ?? beforeImproving) : undefined);

  const own = { ...standing.best, rank: standing.rank, name, own: true };
  const merged = (listed ? rows.map((row) => (row === listed ? own : row)) : [...rows, own])
    .sort(compareScores)
    .slice(0, TOP_SIZE);
  return merged.map((row) => ({
    ...row,
    rank: 1 + merged.findIndex((each) => compareScores(each, row) === 0),
  }));
}
