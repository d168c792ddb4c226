import type { GameProps } from '../../play/cabinet.ts';
import { LevelGate } from '../../play/campaign.tsx';
import { ChallengeGate } from '../../play/challenge/challenge-gate.tsx';
import { campaign } from './campaign.ts';
import { contest } from './contest.ts';
import { HelpScreen } from './lessons/help-screen.tsx';
import { MapScreen } from './map-screen.tsx';
import { PlayScreen } from './play/play-screen.tsx';

export function PrismGame({ page, challenge }: GameProps) {
  if (challenge) {
    return (
      <ChallengeGate rules={contest.rules} path={challenge}>
        {(rival) => <PlayScreen number={rival.level} rival={rival} />}
      </ChallengeGate>
    );
  }
  if (page === undefined) return <MapScreen />;
  if (page === 'help') return <HelpScreen />;
  return (
    <LevelGate campaign={campaign} page={page}>
      {(number) => <PlayScreen number={number} />}
    </LevelGate>
  );
}
