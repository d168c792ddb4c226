import { type ChallengeBoard, isPossibleRecord, parseChallenge } from '../../../../engine/park/challenge.ts';
import { park as t } from '../../../texts/first.ts';
import { withTexts } from '../../../texts/language.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { FailedScreen, LoadingScreen, NoticeScreen } from '../../../ui/notice-screen.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { reach } from '../saves/totals.ts';
import { loadLevel } from './campaign/campaign.ts';
import { levelChallengeMode } from './campaign/campaign-mode.ts';
import { DailyPark, NoSuchPark, openDaily, type WithRanking } from './daily/daily-screen.tsx';
import { GuidedScreen } from './guided/guided-screen.tsx';

async function open(board: ChallengeBoard) {
  if (typeof board === 'string') return openDaily(board);
  if (typeof board === 'number') return levelChallengeMode(board, await loadLevel(board));
  return (await withTexts(import('./endless/endless-mode.tsx'))).endlessChallengeMode(board);
}

export function ChallengeScreen({ Ranking }: WithRanking) {
  const loaded = useLoaded(async () => {
    const challenge = parseChallenge(location.pathname);
    if (!challenge.ok) return 'bad-link';
    const [rival, { board }] = [challenge.value, challenge.value];
    const park = await open(board);
    if (typeof park === 'string') return park;
    if (!isPossibleRecord(park.puzzle, rival)) return 'bad-link';
    reach('invited');
    return { park, rival };
  });
  if (!loaded) return <LoadingScreen />;
  if (loaded === 'no-such-park') return <NoSuchPark />;
  if (loaded === 'bad-link') {
    return (
      <NoticeScreen title={t().badLink} text={t().badLinkBody}>
        <Button tone="green" icon="play" href="/level/1" replace primary>
          {t().playLevel(1)}
        </Button>
      </NoticeScreen>
    );
  }
  if (typeof loaded === 'string') return <FailedScreen />;
  const { park, rival } = loaded;
  return 'date' in park ? (
    <DailyPark daily={park} rival={rival} Ranking={Ranking} />
  ) : (
    <GuidedScreen mode={{ ...park, rival }} />
  );
}
