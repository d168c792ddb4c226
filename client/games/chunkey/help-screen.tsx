import { chunkey as t } from '../../texts/chunkey.ts';
import { common } from '../../texts/first.ts';
import { FlowingColumns } from '../../ui/controls/columns.tsx';
import { Panel } from '../../ui/controls/panel.tsx';
import { Screen } from '../../ui/controls/screen.tsx';
import { HOME } from './addresses.ts';
import { cabinet } from './cabinet/cabinet.tsx';
import { Picture } from './picture.tsx';

export function HelpScreen() {
  return (
    <Screen title={cabinet.text().title} parent={HOME} fullWidth>
      <FlowingColumns>
        <Panel title={t().about}>
          <Picture />
          <p>{t().history}</p>
          <p>{t().scene}</p>
          <p>{t().invented}</p>
          <p class="soft well">{t().note}</p>
        </Panel>
        <Panel title={common().help}>
          {t().rules.map(([name, rule]) => (
            <div key={name}>
              <h3>{name}</h3>
              <p class="soft">{rule}</p>
            </div>
          ))}
        </Panel>
      </FlowingColumns>
    </Screen>
  );
}
