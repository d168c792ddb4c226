// The things that are worked out from all the shards for a day: how each shard is asked, and how the parts add up.

import type { Database } from '../db/database.ts';
import { type Curve, mergeCurve } from './curve.ts';
import { type Audience, type ListPart, readListPart, readTopRuns } from './list-queries.ts';
import { mergeList, mergeRanking, mergeRuns } from './merge.ts';
import { readSpans } from './span-queries.ts';
import type { RankingAnswer, RunsAnswer } from './types.ts';

export interface Summaries {
  readonly ranking: RankingAnswer;
  readonly 'ranking?list=regulars': RankingAnswer;
  readonly 'ranking?list=both': RankingAnswer;
  readonly runs: RunsAnswer;
  readonly 'runs?list=regulars': RunsAnswer;
  readonly curve: Curve & { readonly provisional?: true };
}

export type SummaryName = keyof Summaries;

export interface Recipe<Summary, Part = unknown> {
  read(db: Database, day: number): Promise<Part>;
  /** Stands for a shard that has never answered. */
  readonly nothing: Part;
  merge(parts: readonly Part[]): Summary;
}

const recipe = <Summary, Part>(each: Recipe<Summary, Part>): Recipe<Summary, Part> => each;

const rankingOf = (merge: (parts: readonly ListPart[]) => RankingAnswer) =>
  recipe({ read: readListPart, nothing: { everyone: [], regulars: [], bins: [], lastAction: 0 }, merge });

const runsOf = (audience: Audience) =>
  recipe({
    read: (db, day) => readTopRuns(db, day, audience),
    nothing: [],
    merge: (parts) => ({ runs: mergeRuns(parts) }),
  });

export const RECIPES = {
  ranking: rankingOf((parts) => mergeRanking(parts, 'everyone')),
  'ranking?list=regulars': rankingOf((parts) => mergeRanking(parts, 'regulars')),
  'ranking?list=both': rankingOf((parts) => ({
    ...mergeRanking(parts, 'everyone'),
    regulars: mergeList(parts, 'regulars'),
  })),
  runs: runsOf('everyone'),
  'runs?list=regulars': runsOf('regulars'),
  curve: recipe({ read: readSpans, nothing: [], merge: mergeCurve }),
} satisfies { [Name in SummaryName]: Recipe<Summaries[Name]> };

export interface SummaryText {
  readonly json: string;
  /** When the shards were asked. It holds every change made before then. */
  readonly readAtMs: number;
}
