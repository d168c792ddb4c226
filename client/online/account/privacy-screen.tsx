import { privacy as t } from '../../texts/account.ts';
import { common } from '../../texts/first.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Panel } from '../../ui/controls/panel.tsx';
import { Screen } from '../../ui/controls/screen.tsx';
import { player } from '../player.ts';
import { Notice } from '../privacy/notice.tsx';
import { DownloadButton } from './download-button.tsx';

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
