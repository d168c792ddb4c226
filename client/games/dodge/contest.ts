import { type DodgeChallenge, dodgeChallenges } from '../../../engine/dodge/challenge.ts';
import type { Contest } from '../../play/challenge/challenge-button.tsx';
import { dodge as t } from '../../texts/dodge.ts';
import { play } from '../../texts/first.ts';
import { versus } from '../../texts/park.ts';
import { formatNumber, formatTime } from '../../ui/format.ts';
import { cabinet } from './cabinet/cabinet.tsx';

const clockOf = ({ seconds }: DodgeChallenge): string => formatTime(seconds * 1000);

export const contest: Contest<DodgeChallenge, 'score' | 'seconds'> = {
  rules: dodgeChallenges,
  lines: (own) => [
    `🧱 ${cabinet.text().title} · ${t().course(own.course)}`,
    `${t().points(formatNumber(own.score))} · ${clockOf(own)}`,
  ],
  rows: () => ({
    score: { heading: t().score, decides: t().byScore, show: ({ score }) => formatNumber(score) },
    seconds: { heading: play().time, decides: versus().byTime, show: clockOf },
  }),
};
