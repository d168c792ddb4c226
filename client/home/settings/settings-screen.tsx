import type { ComponentChildren } from 'preact';
import { allowsCounting, HAS_PRIVACY_CONTROL } from '../../online/counts/consent.ts';
import { player } from '../../online/player.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { storageBlocked } from '../../platform/storage.ts';
import { CAN_VIBRATE, isVibrationOn } from '../../platform/vibration.ts';
import { settings as t } from '../../texts/account.ts';
import { common } from '../../texts/first.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Choice } from '../../ui/controls/choice.tsx';
import { FlowingColumns } from '../../ui/controls/columns.tsx';
import { Panel } from '../../ui/controls/panel.tsx';
import { Screen } from '../../ui/controls/screen.tsx';
import { VolumeSliders } from '../../ui/volume-sliders.tsx';
import { AccountButton } from '../account-button.tsx';
import { LanguageChoice } from './language-choice.tsx';
import '../../ui/controls/small-print.css';

/** `ofAccount` are the settings that only a signed-in player has. */
export function SettingsScreen({ ofAccount }: { readonly ofAccount: ComponentChildren }) {
  return (
    <Screen title={common().settings} fullWidth>
      <FlowingColumns>
        {storageBlocked.value && <Panel>{common().storageBlocked}</Panel>}
        <Panel title={common().sound}>
          <div class="well">
            <VolumeSliders />
          </div>
        </Panel>
        <Panel title={t().language}>
          <LanguageChoice />
        </Panel>
        <Panel title={t().motion}>
          <Choice
            label={t().motion}
            value={settings.value.motion}
            options={{ auto: t().auto, reduced: t().reduced, full: t().full }}
            onChange={(motion) => changeSettings({ motion })}
          />
          <p class="soft">{t().motionHint}</p>
        </Panel>
        {CAN_VIBRATE && (
          <Panel title={t().vibration}>
            <Choice
              label={t().vibration}
              value={isVibrationOn.value ? 'on' : 'off'}
              options={{ on: t().on, off: t().off }}
              onChange={(chosen) => isVibrationOn.update(() => chosen === 'on')}
            />
          </Panel>
        )}
        <Panel title={t().account}>
          {!player.value && <p class="soft">{t().accountHint}</p>}
          <AccountButton offers="getPass" />
          {!player.value && <AccountButton offers="alreadyPlay" />}
        </Panel>
        {player.value && ofAccount}
        <Panel title={t().counting}>
          {!HAS_PRIVACY_CONTROL && (
            <Choice
              label={t().counting}
              value={allowsCounting.value ? 'on' : 'off'}
              options={{ on: t().on, off: t().off }}
              onChange={(chosen) => allowsCounting.update(() => chosen === 'on')}
            />
          )}
          <p class="soft">{HAS_PRIVACY_CONTROL ? t().countingBlocked : t().countingHint}</p>
          <Button tone="cream" size="small" icon="lock" href="/privacy">
            {common().privacy}
          </Button>
        </Panel>
        <a class="small-print" href="/licenses/jua.txt" target="_blank" rel="noopener">
          {t().font}
        </a>
      </FlowingColumns>
    </Screen>
  );
}
