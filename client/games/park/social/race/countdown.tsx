import { useEffect } from 'preact/hooks';
import { Guest } from '../../../../online/guest.tsx';
import { playSound } from '../../../../platform/audio/sound.ts';
import { vibrate } from '../../../../platform/vibration.ts';
import { race as t } from '../../../../texts/social.ts';
import { useScreen } from '../../../../ui/controls/screen.tsx';
import { useSecondsUntil } from './clock.tsx';
import type { RoomProps } from './lobby.tsx';
import { News } from './room-parts.tsx';
import { GO, TICK } from './sounds.ts';

const LIGHTS = [3, 2, 1] as const;

export function Countdown({ race, room }: RoomProps) {
  const title = t().round((room.round?.number ?? 0) + 1);
  const main = useScreen<HTMLElement>(title);
  return (
    <main ref={main} class="race-countdown" tabIndex={-1} data-race="countdown">
      <h1 class="inked">
        {title} · {t().grade(room.grade)}
      </h1>
      <StartingLights race={race} room={room} />
      <div class="race-line" aria-hidden="true">
        {room.seats.map((seat) => !seat.isAway && <Guest key={seat.id} of={seat} />)}
      </div>
      <p class="race-goal">{t().goal}</p>
      <News race={race} />
    </main>
  );
}

export function StartingLights({ race, room }: RoomProps) {
  const left = useSecondsUntil(race, room.countdown?.endsAtMs ?? 0);
  const seconds = left > LIGHTS.length ? undefined : left;
  useEffect(() => {
    if (!seconds) return;
    playSound(TICK);
    vibrate([20]);
  }, [seconds]);
  // The board may come a moment before this clock says that it is due.
  useEffect(() => () => void (race.room.peek()?.round?.isOver === false && playSound(GO)), []);

  return (
    <>
      <div class="race-lights toy" aria-hidden="true">
        {LIGHTS.map((light) => (
          <i
            key={light}
            data-light={seconds === 0 ? 'go' : seconds !== undefined && seconds <= light ? 'wait' : 'off'}
          />
        ))}
      </div>
      <p class="race-count inked" role="status" data-words={!seconds}>
        <span key={seconds}>{seconds === undefined ? t().ready : seconds || t().go}</span>
      </p>
    </>
  );
}
