import type { GameProps } from '../arcade/cabinet.ts';
import { LevelGate } from '../arcade/campaign.tsx';
import { lazy } from '../shell/lazy.tsx';
import { HelpScreen } from './lessons/help-screen.tsx';
import { MapScreen } from './map-screen.tsx';
import { campaign } from './progress.ts';
import { RoomScreen } from './room-screen.tsx';

const EditorScreen = lazy(async () => (await import('./editor/editor-screen.tsx')).EditorScreen);
const TestScreen = lazy(async () => (await import('./editor/test-screen.tsx')).TestScreen);

export function CatGame({ page }: GameProps) {
  switch (page) {
    case undefined:
      return <MapScreen />;
    case 'help':
      return <HelpScreen />;
    case 'workshop':
      return <EditorScreen />;
    case 'test':
      return <TestScreen />;
    default:
      return (
        <LevelGate campaign={campaign} page={page}>
          {(number) => <RoomScreen number={number} />}
        </LevelGate>
      );
  }
}
