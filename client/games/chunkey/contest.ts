import { type ChunkeyChallenge, chunkeyChallenges } from '../../../engine/chunkey/challenge.ts';
import type { Standing } from '../../../engine/chunkey/setup.ts';
import type { Contest } from '../../play/challenge/challenge-button.tsx';
import { chunkey as t } from '../../texts/chunkey.ts';
import { cabinet } from './cabinet/cabinet.tsx';
import { formatScores } from './cabinet/record.ts';
import { matchName } from './words.ts';

export const contest: Contest<ChunkeyChallenge, 'margin'> = {
  rules: chunkeyChallenges,
  lines: ({ opponent, field, scores }) => [
    `🎯 ${cabinet.text().title} · ${matchName({ players: ['person', opponent], field })}`,
    formatScores(scores),
  ],
  rows: () => ({
    margin: { heading: t().score, decides: t().byMargin, show: ({ scores }) => formatScores(scores) },
  }),
};

/** A match for two has no opponent to send, and a tuned one could not be played again. */
export function challengeOf({
  players: [, opponent],
  field,
  scores,
  isTuned,
}: Standing): ChunkeyChallenge | undefined {
  return opponent === 'person' || isTuned ? undefined : { opponent, field, scores };
}
