import type { ParkProblem } from '../../../../engine/park/level-findings.ts';
import { t } from './strings.ts';

/** A problem of a level's file or link in the player's language, to follow its line and field. */
export const wordFileFinding = (problem: ParkProblem): string => t().problem(problem);
