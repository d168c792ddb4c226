import { catLessons as extras } from '../../../texts/cat.ts';
import { common } from '../../../texts/first.ts';
import { FlowingColumns } from '../../../ui/controls/columns.tsx';
import { Panel } from '../../../ui/controls/panel.tsx';
import { Screen } from '../../../ui/controls/screen.tsx';
import { LessonPage } from './lesson-page.tsx';
import { LESSON_NAMES } from './lessons.ts';

export function HelpScreen() {
  return (
    <Screen title={common().help} parent="/arcade/cat" fullWidth>
      <FlowingColumns>
        {LESSON_NAMES.map((name) => (
          <Panel key={name} title={extras().lessons[name][0]}>
            <LessonPage name={name} isActed={false} />
          </Panel>
        ))}
        {extras().extras.map(({ title, lines }) => (
          <Panel key={title} title={title}>
            {lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </Panel>
        ))}
      </FlowingColumns>
    </Screen>
  );
}
