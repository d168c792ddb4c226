import type { GameProps } from '../arcade/cabinet.ts';
import { HelpScreen } from './lessons/help-screen.tsx';
import { MapScreen } from './map-screen.tsx';
import { RoomScreen } from './room-screen.tsx';

export function CatGame({ page }: GameProps) {
  switch (page) {
    case undefined:
      return <MapScreen />;
    case 'help':
      return <HelpScreen />;
    default:
      return <RoomScreen number={Number(page)} />;
  }
}
