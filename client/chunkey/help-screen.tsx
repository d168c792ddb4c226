import { cabinet } from '../arcade/cabinets/chunkey.tsx';
import { t as menu } from '../shell/menu-strings.ts';
import { Panel } from '../shell/ui/panel.tsx';
import { Screen } from '../shell/ui/screen.tsx';
import { Picture } from './picture.tsx';
import { t } from './strings.ts';

export function HelpScreen() {
  return (
    <Screen title={cabinet.text().title} parent="/arcade/chunkey">
      <Panel title={t().about}>
        <Picture />
        <p>{t().history}</p>
        <p>{t().scene}</p>
        <p class="soft well">{t().note}</p>
      </Panel>
      <Panel title={menu().help}>
        {t().rules.map(([name, rule]) => (
          <div key={name}>
            <h3>{name}</h3>
            <p class="soft">{rule}</p>
          </div>
        ))}
      </Panel>
    </Screen>
  );
}
