import type { GameProps } from '../../play/cabinet.ts';
import { LevelGate } from '../../play/campaign.tsx';
import { ChallengeGate } from '../../play/challenge/challenge-gate.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { campaign } from './campaign.ts';
import { contest } from './contest.ts';
import { HelpScreen } from './lessons/help-screen.tsx';
import { MapScreen } from './map-screen.tsx';
import { RoomScreen } from './room-screen.tsx';

const EditorScreen = lazy(async () => (await import('./editor/editor-screen.tsx')).EditorScreen);
const TestScreen = lazy(async () => (await import('./editor/test-screen.tsx')).TestScreen);
const LinkScreen = lazy(async () => (await import('./editor/link-screen.tsx')).LinkScreen);

export function CatGame({ page, challenge }: GameProps) {
  if (challenge) {
    return (
      <ChallengeGate rules={contest.rules} path={challenge}>
        {(rival) => <RoomScreen number={rival.level} rival={rival} />}
      </ChallengeGate>
    );
  }
  switch (page) {
    case undefined:
      return <MapScreen />;
    case 'help':
      return <HelpScreen />;
    case 'workshop':
      return <EditorScreen />;
    case 'test':
      return <TestScreen />;
    case 'room':
      return <LinkScreen />;
    default:
      return (
        <LevelGate campaign={campaign} page={page}>
          {(number) => <RoomScreen number={number} />}
        </LevelGate>
      );
  }
}
