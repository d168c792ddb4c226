import { type ChallengeRules, isWholeIn } from '../site/challenge.ts';
import { FIELDS, type Field, OPPONENTS, type Opponent } from './roster.ts';
import { STANDARD } from './tuning.ts';

/** A finished match against the computer, with the standard tuning. Each player brings their own gear. */
export interface ChunkeyChallenge {
  readonly opponent: Opponent;
  readonly field: Field;
  /** The player's points, and the opponent's. */
  readonly scores: readonly [number, number];
}

export const chunkeyChallenges: ChallengeRules<ChunkeyChallenge, 'margin'> = {
  game: 'chunkey',
  version: 1,
  write: ({ opponent, field, scores }) => [opponent, field, ...scores],
  read([opponentId, fieldId, own, theirs]) {
    const opponent = OPPONENTS.find((id) => id === opponentId);
    const field = FIELDS.find((id) => id === fieldId);
    const scores = [Number(own), Number(theirs)] as const;
    return opponent && field && isFinal(scores) ? { opponent, field, scores } : undefined;
  },
  ranking: { margin: ({ scores: [own, theirs] }) => own - theirs },
};

/** Only one side scores in a round, and two points at most. */
function isFinal(scores: readonly [number, number]): boolean {
  const { winningScore } = STANDARD;
  return (
    isWholeIn(Math.max(...scores), winningScore, winningScore + 1) &&
    isWholeIn(Math.min(...scores), 0, winningScore - 1)
  );
}
