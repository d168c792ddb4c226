import type { ParkProblem } from '../../../../engine/park/level-findings.ts';
import { parkEditor as t } from '../../../texts/park-editor.ts';

/** A problem of a level's file or link in the player's language, to follow its line and field. */
export const wordFileFinding = (problem: ParkProblem): string => t().problem(problem);
