import type { ChallengeRules } from '../../../engine/site/challenge.ts';
import type { Row } from './side-by-side.tsx';

/** A game's challenges as its screens show them. */
export interface Contest<Challenge, Measure extends string> {
  readonly rules: ChallengeRules<Challenge, Measure>;
  /** The game, what was played and how it went, as the lines of a chat message. */
  lines(challenge: Challenge): readonly string[];
  rows(): Readonly<Record<Measure, Row<Challenge>>>;
}
