import type { GameProps } from '../arcade/cabinet.ts';
import { LevelGate } from '../arcade/campaign.tsx';
import { campaign } from './campaign.ts';
import { HelpScreen } from './lessons/help-screen.tsx';
import { MapScreen } from './map-screen.tsx';
import { PlayScreen } from './play/play-screen.tsx';

export function PrismGame({ page }: GameProps) {
  if (page === undefined) return <MapScreen />;
  if (page === 'help') return <HelpScreen />;
  return (
    <LevelGate campaign={campaign} page={page}>
      {(number) => <PlayScreen number={number} />}
    </LevelGate>
  );
}
