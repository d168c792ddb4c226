// The shared ranking and a player's own standing can be 15 s apart in age, and a rank may be an estimate. `viewOf`
// makes one picture of the two, and every figure on a screen is read from it, so that they all add up.
import { compareScores, type Score } from '../../../../../engine/park/score.ts';
import type {
  RankedEntry,
  RankingAnswer,
  ScoreAnswer,
  SpreadBar,
} from '../../../../../worker/ranking/types.ts';

const TOP_SIZE = 100;
const BINS = 32;

type Outcome = Pick<Score, 'stars' | 'peak'>;

export interface Row extends RankedEntry {
  readonly own: boolean;
  readonly isApproximate: boolean;
}

/** Where the player stands. Their rank is one more than those with better stars or bays and those who were `faster`. */
export interface Place {
  readonly best: ScoreAnswer['best'];
  readonly rank: number;
  readonly isApproximate: boolean;
  /** How many others have the same stars and peak, and how many of those took less time. */
  readonly tied: number;
  readonly faster: number;
}

export interface View {
  readonly total: number;
  readonly rows: readonly Row[];
  readonly spread: readonly SpreadBar[];
  /** The times of those with the player's stars and peak, or of everyone for a visitor with no place. */
  readonly times: Times;
  readonly place: Place | undefined;
}

export interface Times {
  readonly binMs: number;
  /** The last also holds all slower times. */
  readonly counts: readonly number[];
  readonly ownBin: number | undefined;
}

/** Ranking order without the time, which a rehearsal can shorten. */
export function compareOutcomes(a: Outcome, b: Outcome): number {
  return b.stars - a.stars || a.peak - b.peak;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export function countOf(spread: readonly SpreadBar[]): number {
  return sum(spread.map((bar) => bar.count));
}

/**
 * The percentage of players who did at least as well on stars and peak, rounded up. `spread` counts the player. There
 * is none outside the better half, where "top 100%" would be true, and absurd.
 */
export function topPercent(spread: readonly SpreadBar[], own: Outcome): number | undefined {
  const asGood = countOf(spread.filter((bar) => compareOutcomes(bar, own) <= 0));
  const percent = Math.ceil((100 * asGood) / countOf(spread));
  return percent <= 50 ? percent : undefined;
}

export function countAhead(spread: readonly SpreadBar[], own: Outcome): number {
  return countOf(spread.filter((bar) => compareOutcomes(bar, own) < 0));
}

/** The spread with more or fewer players on one outcome. */
export function spreadWith(spread: readonly SpreadBar[], { stars, peak }: Outcome, more = 1): SpreadBar[] {
  const isSame = (bar: SpreadBar): boolean => bar.stars === stars && bar.peak === peak;
  return [
    ...spread.filter((bar) => !isSame(bar)),
    { stars, peak, count: countOf(spread.filter(isSame)) + more },
  ]
    .filter((bar) => bar.count > 0)
    .sort(compareOutcomes);
}

export function viewOf(ranking: RankingAnswer, name: string, standing?: ScoreAnswer | null): View {
  const isPartial = ranking.provisional === true;
  const listed = ranking.top.map((entry) => ({ ...entry, own: false, isApproximate: isPartial }));
  if (!standing) {
    const times = { binMs: ranking.times.binMs, counts: binsOf(ranking), ownBin: undefined };
    return { total: ranking.total, rows: listed, spread: ranking.spread, times, place: undefined };
  }

  // First the player is taken out of the shared picture, whichever of their runs it has, and then put in.
  const { best } = standing;
  const earlier = earlierRun(ranking, listed, name, standing);
  const others = earlier ? spreadWith(ranking.spread, earlier, -1) : ranking.spread;
  const better = countOf(others.filter((bar) => compareOutcomes(bar, best) < 0));
  const knownTied = countOf(others.filter((bar) => compareOutcomes(bar, best) === 0));
  const bins = binsOf(ranking, best);
  if (earlier && compareOutcomes(earlier, best) === 0) add(bins, binOf(ranking, earlier), -1);
  const ownBin = binOf(ranking, best);

  // A list that reaches down to the player settles their rank. Below it, a rank cannot be better than the counts allow.
  const rivals = listed.filter((row) => row !== earlier);
  const ahead = rivals.filter((row) => compareScores(row, best) < 0).length;
  const isInList = ahead < rivals.length || ranking.total <= listed.length;
  const leastRank = 1 + Math.max(ahead, better + sum(bins.slice(0, ownBin)));
  const rank = isInList ? ahead + 1 : Math.max(standing.rank, leastRank);
  const isApproximate = isPartial || (standing.provisional ? !isInList : rank !== standing.rank);

  // Whoever the rank counts and the chart does not has come since, and is drawn just ahead of the player.
  const faster = Math.max(0, rank - 1 - better);
  const unseen = Math.max(0, faster - sum(bins.slice(0, ownBin + 1)));
  add(bins, ownBin, unseen + 1);
  const spread = spreadWith(others, best, unseen + 1);

  const own = { ...best, rank, name, own: true, isApproximate };
  return {
    total: countOf(spread),
    rows: isInList || rank <= TOP_SIZE ? ranked(withOwn(listed, earlier, own)) : rivals,
    spread,
    times: { binMs: ranking.times.binMs, counts: bins, ownBin },
    place: { best, rank, isApproximate, tied: knownTied + unseen, faster },
  };
}

/** The regulars' rows, with the player's marked. Only the server knows who is a regular, so none is put in. */
export function regularRows(top: readonly RankedEntry[], name: string, view: View, isPartial = false): Row[] {
  const rows = top.map((entry) => ({ ...entry, own: false, isApproximate: isPartial }));
  const best = view.place?.best;
  const listed = best && rows.find((row) => row.name === name && compareScores(row, best) === 0);
  return rows.map((row) => (row === listed ? { ...row, own: true } : row));
}

/** The player's run as the shared picture has it. Names are not unique and rows carry no id, so this is a best guess. */
function earlierRun(
  ranking: RankingAnswer,
  rows: readonly Row[],
  name: string,
  standing: ScoreAnswer,
): Score | undefined {
  const { best } = standing;
  const ties = rows.filter((row) => compareScores(row, best) === 0);
  const exact = ties.find((row) => row.name === name);
  // Only if nobody has joined since can any other run be the player's.
  if (exact || standing.total > ranking.total) return exact;
  const beforeRenaming = ties.length === 1 ? ties[0] : undefined;
  const beforeImproving = rows.find((row) => row.name === name && compareScores(row, best) > 0);
  const isBelowList = ranking.total > rows.length && rows.every((row) => compareScores(row, best) <= 0);
  return beforeRenaming ?? beforeImproving ?? (isBelowList && hasRoomFor(ranking, best) ? best : undefined);
}

/** Whether the counts have someone like this who is not in the list. */
function hasRoomFor(ranking: RankingAnswer, score: Score): boolean {
  const bin = binOf(ranking, score);
  const listed = ranking.top.filter(
    (row) => compareOutcomes(row, score) === 0 && binOf(ranking, row) === bin,
  );
  return (binsOf(ranking, score)[bin] ?? 0) > listed.length;
}

/** The counts of one outcome, or of all. */
function binsOf({ times }: RankingAnswer, outcome?: Outcome): number[] {
  const groups = times.groups.filter((group) => !outcome || compareOutcomes(group, outcome) === 0);
  return Array.from({ length: BINS }, (_, bin) => sum(groups.map(({ counts }) => counts[bin] ?? 0)));
}

function binOf({ times }: RankingAnswer, { ms }: Score): number {
  return Math.min(Math.floor(ms / times.binMs), BINS - 1);
}

function add(bins: number[], bin: number, count: number): void {
  bins[bin] = Math.max(0, (bins[bin] ?? 0) + count);
}

/** The player keeps their turn among equals if they were listed, and otherwise comes after them. */
function withOwn(rows: readonly Row[], earlier: Score | undefined, own: Row): Row[] {
  return rows.some((row) => row === earlier)
    ? rows.map((row) => (row === earlier ? own : row))
    : [...rows, own];
}

function ranked(rows: readonly Row[]): Row[] {
  const sorted = rows.toSorted(compareScores).slice(0, TOP_SIZE);
  return sorted.map((row) => ({
    ...row,
    rank: 1 + sorted.findIndex((each) => compareScores(each, row) === 0),
  }));
}
