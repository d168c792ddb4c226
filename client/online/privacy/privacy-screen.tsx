import { Button } from '../../ui/controls/button.tsx';
import { Panel } from '../../ui/controls/panel.tsx';
import { Screen } from '../../ui/controls/screen.tsx';
import { t as common } from '../../ui/strings.ts';
import { DownloadButton } from '../account/download-button.tsx';
import { player } from '../player.ts';
import { Notice } from './notice.tsx';
import { t } from './strings.ts';

export function PrivacyScreen() {
  return (
    <Screen title={common().privacy}>
      <Panel>
        <Notice>
          {player.value ? <DownloadButton /> : <p class="soft well">{t().signedOut}</p>}
          <Button
            tone="cream"
            size="small"
            icon="person"
            href={player.value ? '/account' : '/account/sign-in'}
          >
            {player.value ? t().toPass : common().alreadyPlay}
          </Button>
        </Notice>
      </Panel>
    </Screen>
  );
}
