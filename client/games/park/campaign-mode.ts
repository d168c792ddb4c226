import type { Level } from '../../../engine/park/level.ts';
import { withLevelResult } from '../../../engine/park/progress.ts';
import { compareScores, type Score } from '../../../engine/park/score.ts';
import { zoneOfLevel } from '../../../engine/park/zones.ts';
import { t as play } from '../../play/strings.ts';
import { guideFor } from './lessons/guide.ts';
import { campaignLessons } from './lessons/lessons.ts';
import type { PlayMode } from './play/mode.ts';
import { progress } from './saved-progress.ts';
import type { Outcome } from './saved-runs.ts';

export function campaignMode(number: number, level: Level): PlayMode {
  return {
    ...levelBasics(number, level),
    key: `level:${number}`,
    parent: '/map',
    lessons: campaignLessons(number, level),
    boosters: true,
    guide: progress.value.cleared < number ? guideFor(number, level) : undefined,
    nextLevel: number + 1,
    record: ({ score }) => recordLevel(number, score, { unlocks: true }),
  };
}

/** A level reached by a friend's link, locked or not. */
export function levelChallengeMode(number: number, level: Level): PlayMode {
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
