import { Random } from '../../core/random.ts';
import { present } from '../../core/result.ts';
import { count, type Tally } from '../../core/tally.ts';
import { type Candidate, candidatesOf, type Gate, toLevel } from '../generator/candidate.ts';
import type { Level } from '../level.ts';
import { loosestTarget } from '../level-checks.ts';
import {
  type BotRecord,
  chooseTarget,
  clearsOf,
  FAIR_TARGET_PERCENT,
  measureBoard,
  playBot,
} from '../solver/bot.ts';
import { slideNeedOf } from '../solver/solve.ts';
import { LEVEL_COUNT, LEVELS_PER_ZONE, type Zone } from '../zones.ts';
import { LESSON_TESTS } from './lessons.ts';
import { idOfLevel, type LevelPlan, planOfLevel } from './plan.ts';

type CampaignGate = Gate | 'slides-idle' | 'no-lesson';

/** How hard to look for each level: a short trial of many candidates, then a long one of the best few. */
export interface Effort {
  /** The search ends after this many seeds, with the candidates that it has. */
  readonly seeds: number;
  readonly candidates: number;
  readonly trialPlays: number;
  readonly finalists: number;
  readonly finalPlays: number;
}

const FULL_EFFORT: Effort = {
  seeds: 15_000,
  candidates: 300,
  trialPlays: 80,
  finalists: 20,
  finalPlays: 1000,
};
const STAR_WEIGHT = 0.3;
/** A three-star rate this close to the threshold for a target is a toss-up: other plays could give another target. */
const TOSS_UP_POINTS = 4;
const TOSS_UP_ERROR = 10;

/**
 * What a campaign file carries besides its level. The counts are the bot's, from plays that were not used to choose the
 * level.
 */
export interface LevelNotes {
  readonly zone: Zone;
  readonly seed: string;
  readonly bot: { readonly plays: number; readonly clears: number; readonly threeStars: number };
}

export interface BuiltLevel {
  readonly level: Level;
  readonly notes: LevelNotes;
  readonly tally: Tally<CampaignGate>;
  /** How many points its three-star rate is below its aim, which the next level tries to make up. */
  readonly starShortfall: number;
}

/** Builds the levels in order, one at a time, so that the caller can show progress. */
export function* buildCampaign(): Generator<BuiltLevel> {
  let starShortfall = 0;
  for (let number = 1; number <= LEVEL_COUNT; number++) {
    const plan = planOfLevel(number);
    const built = buildLevel({ ...plan, starPercent: plan.starPercent + starShortfall });
    starShortfall = number % LEVELS_PER_ZONE === 0 ? 0 : built.starShortfall;
    yield built;
  }
}

interface Trial {
  readonly candidate: Candidate;
  readonly record: BotRecord;
  readonly starShortfall: number;
  readonly error: number;
}

/** The candidate nearest to a level's plan. */
export function buildLevel(plan: LevelPlan, effort: Effort = FULL_EFFORT): BuiltLevel {
  const tally: Tally<CampaignGate> = {};
  const byError = (a: Trial, b: Trial): number => a.error - b.error;
  const trials = Array.from(candidatesFor(plan, effort, tally), (each) =>
    tryOut(plan, each, effort.trialPlays),
  );
  const finals = trials
    .sort(byError)
    .slice(0, effort.finalists)
    .map(({ candidate }) => tryOut(plan, candidate, effort.finalPlays));
  const best = present(
    finals.sort(byError)[0],
    `a candidate for level ${plan.number} (${JSON.stringify(tally)})`,
  );

  const { seed } = best.candidate;
  const level = toLevel(best.candidate, best.record);
  const fresh = measureBoard(level);
  const bot = { plays: fresh.plays, clears: clearsOf(fresh), threeStars: clearsOf(fresh, level.target) };
  return { level, notes: { zone: plan.zone, seed, bot }, tally, starShortfall: best.starShortfall };
}

function* candidatesFor(plan: LevelPlan, effort: Effort, tally: Tally<CampaignGate>): Generator<Candidate> {
  for (const candidate of candidatesOf(idOfLevel(plan.number), plan.recipe, effort.seeds, tally)) {
    const outcome = judge(plan, candidate);
    count(tally, outcome);
    if (outcome === 'passed') yield candidate;
    if (tally.passed === effort.candidates) return;
  }
}

function judge({ slideNeed, lesson }: LevelPlan, candidate: Candidate): CampaignGate | 'passed' {
  if (slideNeed) {
    const found = slideNeedOf(candidate.board, candidate.minBays);
    if (found !== slideNeed && found !== 'the-park') return 'slides-idle';
  }
  return lesson && !LESSON_TESTS[lesson](candidate) ? 'no-lesson' : 'passed';
}

function tryOut(plan: LevelPlan, candidate: Candidate, plays: number): Trial {
  const { seed, park, board, minBays } = candidate;
  const record = playBot(park, plays, new Random(`${seed}/${plays}`));
  const percentWithin = (peak?: number): number => (100 * clearsOf(record, peak)) / plays;
  const starShortfall = plan.starPercent - percentWithin(chooseTarget(board.bays, minBays, record));
  const isTossUp =
    loosestTarget({ bays: board.bays, minBays }) > minBays &&
    Math.abs(percentWithin(minBays) - FAIR_TARGET_PERCENT) < TOSS_UP_POINTS;
  const error =
    Math.abs(plan.clearPercent - percentWithin()) +
    STAR_WEIGHT * Math.abs(starShortfall) +
    (isTossUp ? TOSS_UP_ERROR : 0);
  return { candidate, record, starShortfall, error };
}
