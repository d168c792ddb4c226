import { avatarIn } from '../../../../../engine/park/avatar.ts';
import { parseRaceCode } from '../../../../../engine/park/race/code.ts';
import { Fairground } from '../../../../online/fairground.tsx';
import { Guest } from '../../../../online/guest.tsx';
import { common } from '../../../../texts/first.ts';
import { race as t } from '../../../../texts/social.ts';
import { Columns } from '../../../../ui/controls/columns.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { Screen } from '../../../../ui/controls/screen.tsx';
import { Setting } from '../../../../ui/controls/setting.tsx';
import { NewRoomButton } from './room-parts.tsx';
import { ClosedRoom, RoomScreen } from './room-screen.tsx';
import '../../../../online/online.css';
import './race.css';

/** A room, or without a code the way to open one. */
export function RaceScreen({ code: typed }: { readonly code: string | undefined }) {
  if (typed === undefined) return <Entrance />;
  const code = parseRaceCode(typed);
  return code ? <RoomScreen code={code} /> : <ClosedRoom why="ended" />;
}

function Entrance() {
  return (
    <Screen setting={<Setting place="circuit" />} title={common().race} fullWidth>
      <Columns
        centred
        head={
          <Panel title={t().pitch}>
            <div class="race-line" aria-hidden="true">
              {(['R', 'Y', 'B', 'K'] as const).map((color, look) => (
                <Guest key={color} of={avatarIn({ look, color })} />
              ))}
            </div>
            <ol class="race-steps">
              {t().steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
            <NewRoomButton text={t().openRoom} />
          </Panel>
        }
        foot={<Fairground place="circuit" />}
      />
    </Screen>
  );
}
