// Adds the shards' parts of a day up to its public lists. Pure, and the same for one shard as for many.

import { shownAs } from '../../engine/park/avatar.ts';
import { addCounters } from './counters.ts';
import type { TimedMoves } from './entry-queries.ts';
import type { Audience, ListPart, TopRow } from './list-queries.ts';
import { TOP_SIZE } from './lists.ts';
import { BIN_SHIFT, unpackScore } from './packed-score.ts';
import type { RankedEntry, RankedRun, RankedScore, RankingAnswer } from './types.ts';

const BIN_MS = 2 ** BIN_SHIFT;
const MOST_BINS = 32;

export function mergeRanking(parts: readonly ListPart[], audience: Audience): RankingAnswer {
  const groups: { stars: number; peak: number; counts: number[] }[] = [];
  for (const [bin, count] of addCounters(parts.map(({ bins }) => bins))) {
    const { stars, peak, ms } = unpackScore(bin * BIN_MS);
    let group = groups.at(-1);
    if (group?.stars !== stars || group.peak !== peak) {
      group = { stars, peak, counts: [] };
      groups.push(group);
    }
    const index = Math.min(ms / BIN_MS, MOST_BINS - 1);
    while (group.counts.length <= index) group.counts.push(0);
    group.counts[index] = (group.counts[index] ?? 0) + count;
  }
  const spread = groups.map(({ stars, peak, counts }) => ({ stars, peak, count: sum(counts) }));
  return {
    total: sum(spread.map(({ count }) => count)),
    top: mergeList(parts, audience),
    spread,
    times: { binMs: BIN_MS, groups },
  };
}

export function mergeList(parts: readonly ListPart[], audience: Audience): RankedEntry[] {
  const top = mergeTop(parts.map((part) => part[audience]));
  return top.map((row) => ranked(row, top));
}

/** An entry that rose from below its cutoff, when very many others were removed, has no run and is left out. */
export function mergeRuns(parts: readonly (readonly TopRow[])[]): RankedRun[] {
  const top = mergeTop(parts);
  return top.flatMap((row) =>
    row.run ? [{ ...ranked(row, top), ...(JSON.parse(row.run) as TimedMoves) }] : [],
  );
}

export function rankedScore(score: number, tries: number | null): RankedScore {
  return { ...unpackScore(score), ...(tries !== null && { tries }) };
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function mergeTop(parts: readonly (readonly TopRow[])[]): TopRow[] {
  return parts
    .flat()
    .sort((a, b) => a.score - b.score || a.arrival - b.arrival)
    .slice(0, TOP_SIZE);
}

/** Equal results share the rank of the first of them. */
function ranked({ score, tries, ...player }: TopRow, top: readonly TopRow[]): RankedEntry {
  return {
    rank: top.findIndex((row) => row.score === score) + 1,
    ...shownAs(player),
    ...rankedScore(score, tries),
  };
}
