import { LevelGate } from '../../../../play/campaign.tsx';
import { FailedScreen, LoadingScreen } from '../../../../ui/notice-screen.tsx';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import { ModeScreen } from '../mode-screen.tsx';
import { campaign, loadLevel } from './campaign.ts';
import { campaignMode } from './campaign-mode.ts';

export function LevelScreen({ page }: { readonly page: string }) {
  return (
    <LevelGate campaign={campaign} page={page}>
      {(number) => <OpenLevel number={number} />}
    </LevelGate>
  );
}

function OpenLevel({ number }: { readonly number: number }) {
  const mode = useLoaded(async () => campaignMode(number, await loadLevel(number)));
  if (mode === 'failed') return <FailedScreen />;
  return mode ? <ModeScreen mode={mode} /> : <LoadingScreen />;
}
