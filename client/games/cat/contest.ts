import { catChallenges } from '../../../engine/cat/challenge.ts';
import { levelContest } from '../../play/challenge/level-contest.tsx';
import { cat as t } from '../../texts/cat.ts';
import { cabinet } from './cabinet/cabinet.tsx';
import { campaign, ROOMS } from './campaign.ts';

export const contest = levelContest({
  rules: catChallenges(ROOMS),
  campaign,
  words: () => ({
    game: `🐱 ${cabinet.text().title}`,
    moves: t().used,
    byMoves: t().byItems,
    counted: t().itemCount,
  }),
});
