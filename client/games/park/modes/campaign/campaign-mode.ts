import type { Level } from '../../../../../engine/park/level.ts';
import { withLevelResult } from '../../../../../engine/park/progress.ts';
import { compareScores, type Score } from '../../../../../engine/park/score.ts';
import { LEVEL_COUNT, zoneOfLevel } from '../../../../../engine/park/zones.ts';
import { play } from '../../../../texts/first.ts';
import { campaignLessons } from '../../saves/lessons.ts';
import { progress } from '../../saves/progress.ts';
import type { Outcome } from '../../saves/runs.ts';
import type { Mode } from '../mode.ts';
import { guideFor } from './guide.ts';

export function campaignMode(number: number, level: Level): Mode {
  return {
    ...levelBasics(number, level),
    key: `level:${number}`,
    parent: '/map',
    lessons: campaignLessons(number, level),
    boosters: true,
    guide: progress.value.cleared < number ? guideFor(number, level) : undefined,
    nextLevel: number + 1,
    prepare: number === LEVEL_COUNT ? () => import('../../own-park/parade-screen.tsx') : undefined,
    record: ({ score }) => recordLevel(number, score, { unlocks: true }),
  };
}

/** A level reached by a friend's link, locked or not. */
export function levelChallengeMode(number: number, level: Level): Mode {
  return {
    ...levelBasics(number, level),
    key: `challenge:${number}`,
    parent: '/',
    record: ({ score }) => recordLevel(number, score, { unlocks: false }),
  };
}

function levelBasics(number: number, puzzle: Level) {
  return { puzzle, board: number, zone: zoneOfLevel(number), title: () => play().level(number) };
}

function recordLevel(number: number, score: Score, terms: { readonly unlocks: boolean }): Outcome {
  const best = progress.value.levels[number];
  progress.update((facts) => withLevelResult(facts, number, score, terms));
  return {
    isNewBest: best !== undefined && compareScores(score, best) < 0,
    earnedBoosters: score.stars === 3 && best?.stars !== 3,
  };
}
