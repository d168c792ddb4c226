import { dodge as t } from '../../texts/dodge.ts';
import { common } from '../../texts/first.ts';
import { FlowingColumns } from '../../ui/controls/columns.tsx';
import { Panel } from '../../ui/controls/panel.tsx';
import { Screen } from '../../ui/controls/screen.tsx';
import { Emblem } from './emblem.tsx';

const RULES = ['move', 'near', 'star', 'shield', 'slow'] as const;

export function HelpScreen() {
  return (
    <Screen title={common().help} parent="/arcade/dodge" fullWidth>
      <FlowingColumns>
        {RULES.map((rule) => (
          <Panel key={rule}>
            <div class="dodge-rule">
              <Emblem of={rule} />
              <h2>{t().rules[rule][0]}</h2>
              <p class="soft">{t().rules[rule][1]}</p>
            </div>
          </Panel>
        ))}
      </FlowingColumns>
    </Screen>
  );
}
