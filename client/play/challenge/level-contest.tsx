// Challenges in a game of numbered levels.
import type { LevelChallenge, LevelChallengeRules } from '../../../engine/site/level-challenge.ts';
import { common } from '../../texts/first.ts';
import { versus as t } from '../../texts/park.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Stars } from '../../ui/controls/stars.tsx';
import type { Campaign } from '../campaign.tsx';
import type { Contest } from './challenge-button.tsx';
import { SideBySide, starsRow } from './side-by-side.tsx';
import { ToBeat } from './to-beat.tsx';

interface Setting {
  readonly rules: LevelChallengeRules;
  readonly campaign: Campaign;
  /** `moves` heads their row, and `counted` words a number of them. */
  words(): { game: string; moves: string; byMoves: string; counted(moves: number): string };
}

export type LevelContest = Setting & Contest<LevelChallenge, keyof LevelChallengeRules['ranking']>;

export function levelContest(setting: Setting): LevelContest {
  const { campaign, words } = setting;
  return {
    ...setting,
    lines: (own) => [
      `${words().game} · ${campaign.nameOf(own.level)}`,
      `${'⭐'.repeat(own.stars)} · ${movesOf(setting, own)}`,
    ],
    rows: () => ({
      stars: starsRow(),
      hint: {
        heading: t().hint,
        decides: t().byHint,
        show: ({ isHinted }) => t().hinted[isHinted ? 'yes' : 'no'],
      },
      moves: { heading: words().moves, decides: words().byMoves, show: ({ moves }) => moves },
    }),
  };
}

function movesOf({ words }: Setting, { moves, isHinted }: LevelChallenge): string {
  return isHinted ? `${words().counted(moves)} · ${t().withHint}` : words().counted(moves);
}

interface Props {
  readonly contest: LevelContest;
  readonly rival: LevelChallenge;
}

/** A friend who has not reached the level has missed its lessons, so help is at hand. */
export function LevelToBeat({ contest, rival }: Props) {
  return (
    <div class="level-to-beat">
      <ToBeat>
        <Stars count={rival.stars} />
        <span>{movesOf(contest, rival)}</span>
      </ToBeat>
      {contest.campaign.whyLocked(rival.level) && (
        <Button
          tone="cream"
          size="small"
          icon="help"
          label={common().help}
          href={`/arcade/${contest.rules.game}/help`}
        />
      )}
    </div>
  );
}

export function LevelSideBySide({ contest, own, rival }: Props & { readonly own: LevelChallenge }) {
  return (
    <>
      <SideBySide own={own} rival={rival} ranking={contest.rules.ranking} rows={contest.rows()} />
      {contest.campaign.whyLocked(rival.level) && <p class="level-not-kept soft">{t().notKept}</p>}
    </>
  );
}
