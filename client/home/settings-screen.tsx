import { player } from '../online/session.ts';
import { storageBlocked } from '../platform/storage.ts';
import { defineStrings } from '../shell/language.ts';
import { t as menu } from '../shell/menu-strings.ts';
import { changeSettings, settings } from '../shell/settings.ts';
import { t as shell } from '../shell/strings.ts';
import { Choice } from '../shell/ui/choice.tsx';
import { Panel } from '../shell/ui/panel.tsx';
import { Screen } from '../shell/ui/screen.tsx';
import { VolumeSliders } from '../shell/volume-sliders.tsx';
import { AccountButton } from './account-button.tsx';

const t = defineStrings({
  en: {
    language: 'Language',
    motion: 'Motion',
    auto: 'Auto',
    reduced: 'Calm',
    full: 'Lively',
    motionHint: 'Auto follows your device. Calm turns off bouncing and other decoration.',
    account: 'My pass',
    accountHint: 'Clear today’s park and pick a nickname to be ranked and to play on any device.',
    font: 'The Jua font is used under the SIL Open Font License.',
  },
  ko: {
    language: '언어',
    motion: '움직임',
    auto: '자동',
    reduced: '차분하게',
    full: '신나게',
    motionHint: '자동은 기기 설정을 따라요. 차분하게를 고르면 통통 튀는 효과가 꺼져요.',
    account: '내 이용권',
    accountHint: '오늘의 공원을 깨고 닉네임을 정하면 랭킹에 오르고, 다른 기기에서도 이어 할 수 있어요.',
    font: '주아체를 SIL 오픈 폰트 라이선스에 따라 사용했어요.',
  },
});

export function SettingsScreen() {
  return (
    <Screen title={menu().settings}>
      {storageBlocked.value && <Panel>{shell().storageBlocked}</Panel>}
      <Panel title={menu().sound}>
        <div class="well">
          <VolumeSliders />
        </div>
      </Panel>
      <Panel title={t().language}>
        <Choice
          label={t().language}
          value={settings.value.language}
          options={{ auto: t().auto, ko: <span lang="ko">한국어</span>, en: <span lang="en">English</span> }}
          onChange={(chosen) => changeSettings({ language: chosen })}
        />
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
      <Panel title={t().account}>
        {!player.value && <p class="soft">{t().accountHint}</p>}
        <AccountButton />
      </Panel>
      <a class="small-print" href="/licenses/jua.txt" target="_blank" rel="noopener">
        {t().font}
      </a>
    </Screen>
  );
}
