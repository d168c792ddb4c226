import { NameForm } from '../../../../online/account/name-form.tsx';
import { common } from '../../../../texts/first.ts';
import { race as t } from '../../../../texts/social.ts';
import { Columns } from '../../../../ui/controls/columns.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { Screen } from '../../../../ui/controls/screen.tsx';
import { Setting } from '../../../../ui/controls/setting.tsx';
import { TimeLeft } from './clock.tsx';
import { StartingLights } from './countdown.tsx';
import { knownName, ReportNames, type RoomProps, Seats } from './lobby.tsx';
import { LowerPlaces, Results } from './results.tsx';
import { Lanes } from './rivals.tsx';
import { News } from './room-parts.tsx';

/** For someone without a seat. The form stays in place whatever the room does, so it keeps its text and the keyboard. */
export function Doorway({ race, room }: RoomProps) {
  const { round, countdown } = room;
  const running = round && !round.isOver ? round : undefined;
  const part = countdown ? 'countdown' : running ? 'watching' : round ? 'podium' : 'lobby';
  const form = (
    <Panel title={t().yourName}>
      <NameForm initial={knownName()} submitText={t().join} send={race.join} />
      {countdown ? (
        <div class="race-starting">
          <StartingLights race={race} room={room} />
        </div>
      ) : (
        <p class="soft centered">{t().rules}</p>
      )}
    </Panel>
  );
  return (
    <Screen
      setting={<Setting place="circuit" />}
      title={common().race}
      aside={running && <TimeLeft race={race} round={running} />}
      fullWidth
    >
      <Columns class="race-room" data-race={part} head={form}>
        {running ? (
          <Panel>
            <p class="centered">{t().nextIsYours}</p>
            <Lanes room={room} round={running} you={undefined} />
            <ReportNames race={race} room={room} />
          </Panel>
        ) : (
          <>
            {round && <Results race={race} room={room} round={round} />}
            {round && <LowerPlaces race={race} room={room} round={round} />}
            {room.seats.length > 0 && <Seats race={race} room={room} />}
          </>
        )}
      </Columns>
      <News race={race} />
    </Screen>
  );
}
