import { prismChallenges } from '../../../engine/prism/challenge.ts';
import { levelContest } from '../../play/challenge/level-contest.tsx';
import { prism as t } from '../../texts/prism.ts';
import { cabinet } from './cabinet/cabinet.tsx';
import { campaign, levelAt } from './campaign.ts';

export const contest = levelContest({
  rules: prismChallenges(levelAt),
  campaign,
  words: () => ({
    game: `💎 ${cabinet.text().title}`,
    moves: t().taps,
    byMoves: t().byTaps,
    counted: t().tapCount,
  }),
});
