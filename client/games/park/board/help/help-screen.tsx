import { BOOSTERS } from '../../../../../engine/park/pieces.ts';
import { Picture } from '../../../../gfx/picture.tsx';
import { common, park as names, board as play } from '../../../../texts/first.ts';
import { crown, lessons, help as t } from '../../../../texts/park.ts';
import { FlowingColumns } from '../../../../ui/controls/columns.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { Screen } from '../../../../ui/controls/screen.tsx';
import { Stars } from '../../../../ui/controls/stars.tsx';
import type { Lesson } from '../../saves/lessons.ts';
import { IllustratedLesson } from '../lessons/illustrated-lesson.tsx';
import { Crown } from '../marks/crown.tsx';
import './help.css';

const MECHANICS = ['rail', 'wide', 'mystery', 'obstacle', 'maintenance', 'groups'] as const;
const HABIT_TONES = ['coral', 'gold', 'green', 'blue'];

export function HelpScreen() {
  const lesson = (each: Lesson) => (
    <IllustratedLesson key={each} picture={each} words={lessons().rules[each]} isCompact />
  );
  return (
    <Screen title={common().help} fullWidth>
      <FlowingColumns>
        <Panel title={t().rules}>
          <IllustratedLesson picture="send" words={t().send} isCompact />
          <IllustratedLesson picture="boarding" words={t().boarding} isCompact />
          {lesson('blocking')}
          {lesson('bays')}
          {[t().preview, t().wholeQueue].map(([heading, text]) => (
            <Entry key={heading} heading={heading} text={text} />
          ))}
          <p class="soft well">{t().stall}</p>
        </Panel>
        <Panel title={t().stars}>
          {t().starRules.map((rule, index) => (
            <p key={rule} class="help-item">
              <Stars count={index + 1} />
              {rule}
            </p>
          ))}
          <p class="help-item">
            <Crown />
            {crown().rule}
          </p>
        </Panel>
        <Panel title={t().habits}>
          {t().habitList.map(([heading, text], index) => (
            <div key={heading} class="help-item">
              <span class={`help-number toy inked tone-${HABIT_TONES[index % HABIT_TONES.length]}`}>
                {index + 1}
              </span>
              <Entry heading={heading} text={text} />
            </div>
          ))}
        </Panel>
        <Panel title={t().pieces}>{MECHANICS.map(lesson)}</Panel>
        <Panel title={play().boosters}>
          {BOOSTERS.map((booster) => (
            <div key={booster} class="help-item">
              <Picture of={PICTURES.boosters[booster]} />
              <Entry heading={names().boosters[booster]} text={t().boosterRules[booster]} />
            </div>
          ))}
          <p class="soft well">{t().stock}</p>
        </Panel>
        <Panel title={names().todaysPark}>
          {t().daily.map((text) => (
            <p key={text} class="soft">
              {text}
            </p>
          ))}
        </Panel>
        <Panel title={t().controls}>
          <Controls />
        </Panel>
      </FlowingColumns>
    </Screen>
  );
}

function Entry({ heading, text }: { readonly heading?: string; readonly text?: string }) {
  return (
    <div>
      <h3>{heading}</h3>
      <p class="soft">{text}</p>
    </div>
  );
}

function Controls() {
  return (
    <table class="help-controls">
      <thead>
        <tr>
          {t().controlHeadings.map((heading) => (
            <th key={heading} scope="col" class="soft">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {t().controlList.map(([action, keys, pad]) => (
          <tr key={action}>
            <th scope="row">{action}</th>
            <td>{keys}</td>
            <td>{pad}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
