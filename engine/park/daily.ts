import { Random } from '../core/random.ts';
import { present } from '../core/result.ts';
import { count, type Tally } from '../core/tally.ts';
import { FIRST_PARK_DATE, isParkDate } from '../site/calendar.ts';
import { type Candidate, candidatesOf, type Gate, toLevel } from './generator/candidate.ts';
import type { Recipe } from './generator/recipe.ts';
import type { Level } from './level.ts';
import { type BotRecord, clearsOf, playBot } from './solver/bot.ts';

/** A recipe, and the first date that it makes. */
export interface DatedRecipe {
  readonly from: string;
  readonly recipe: Recipe;
}

export const DAILY_RECIPE: Recipe = {
  cols: 7,
  rows: 9,
  bays: 4,
  plaza: 5,
  maxRides: 17,
  maxGuests: 127,
  colors: 5,
  palette: 8,
  teacup: 6,
  viking: 4,
  coaster: 2,
  carousel: 2,
  ferris: 1,
  placements: 4,
  rails: 3,
  obstacleOnRail: 0,
  mysteries: 3,
  locks: 1,
  fountains: 1,
  flowerbeds: 1,
  open: 3,
  streakPercent: 50,
  groupPercent: 28,
  minCoverPercent: 66,
  maxGaps: 2,
  maxFree: 6,
};

/**
 * In order of date. A date's board never changes, so no entry is ever edited: a new recipe is a new entry, from at
 * least three days after it is deployed, because servers store boards two days ahead.
 */
const RECIPES_BY_DATE: readonly DatedRecipe[] = [{ from: FIRST_PARK_DATE, recipe: DAILY_RECIPE }];

const BOT_PLAYS = 80;
const BOT_FAILS_PERCENT = { min: 42, max: 85 };
const MAX_DAILY_CANDIDATES = 500;

/** A day's park and how it was found. */
export interface DailySearch {
  readonly level: Level;
  readonly candidate: Candidate;
  readonly record: BotRecord;
  readonly tally: Tally<Gate | 'too-easy' | 'too-hard'>;
}

/** The park of a date that has passed `isParkDate`: the same for everyone, on every runtime. */
export function dailyLevel(date: string): Level {
  return searchDaily(date).level;
}

/** Takes the first proven candidate that the bot fails often enough, but not too often. */
export function searchDaily(date: string, recipes: readonly DatedRecipe[] = RECIPES_BY_DATE): DailySearch {
  if (!isParkDate(date)) throw new Error(`There is no park for "${date}"`);
  const { recipe } = present(
    recipes.findLast(({ from }) => from <= date),
    `a recipe for ${date}`,
  );
  const tally: DailySearch['tally'] = {};

  for (const candidate of candidatesOf(date, recipe, MAX_DAILY_CANDIDATES, tally)) {
    const record = playBot(candidate.park, BOT_PLAYS, new Random(`${candidate.seed}/bot`));
    const outcome = judge(record);
    count(tally, outcome);
    if (outcome === 'passed') return { level: toLevel(candidate, record), candidate, record, tally };
  }
  throw new Error(`None of ${MAX_DAILY_CANDIDATES} candidates for ${date} passed: ${JSON.stringify(tally)}`);
}

function judge(record: BotRecord): 'too-easy' | 'too-hard' | 'passed' {
  const fails = record.plays - clearsOf(record);
  if (100 * fails < BOT_FAILS_PERCENT.min * record.plays) return 'too-easy';
  return 100 * fails > BOT_FAILS_PERCENT.max * record.plays ? 'too-hard' : 'passed';
}
