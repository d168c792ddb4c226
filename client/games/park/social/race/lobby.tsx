/** The room between rounds: who is there, and the host's controls. */
import { useEffect, useState } from 'preact/hooks';
import { isGrade, TOP_GRADE } from '../../../../../engine/park/endless/name.ts';
import { RACE, type RoomView } from '../../../../../engine/park/race/protocol.ts';
import { Avatar, Guest } from '../../../../online/guest.tsx';
import { player } from '../../../../online/player.ts';
import { PlayerName } from '../../../../online/player-name.tsx';
import { QrButton } from '../../../../online/qr/qr-button.tsx';
import { ReportButton } from '../../../../online/report/report-button.tsx';
import { common } from '../../../../texts/first.ts';
import { race as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Dialog } from '../../../../ui/controls/dialog.tsx';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { ShareButton } from '../../../../ui/share-button.tsx';
import { racer } from '../../saves/race.ts';
import { useSecondsUntil } from './clock.tsx';
import type { Race } from './race.ts';
import { linkTo } from './room-parts.tsx';

export interface RoomProps {
  readonly race: Race;
  readonly room: RoomView;
}

export function knownName(): string | undefined {
  return racer.value.name ?? player.value?.name;
}

/** Everyone in the room, with their wins once a round has been run. */
export function Seats({ race, room }: RoomProps) {
  const { seats, hostId, round } = room;
  const isAlone = seats.length < RACE.minRacers;
  const message = { title: common().game, text: t().invitation, url: linkTo(race) };
  return (
    <Panel title={t().inTheRoom(seats.length, RACE.seats)}>
      <ul class="race-seats" aria-live="polite" aria-relevant="additions">
        {seats.map(({ id, name, avatar, wins, isAway }) => (
          <li key={id} data-away={isAway} aria-current={id === race.you.value}>
            <Guest of={{ name, avatar }} />
            <PlayerName name={name} />
            <span class="race-tags">
              {id === race.you.value && <span class="race-tag tone-coral inked">{t().you}</span>}
              {id === hostId && <span class="race-tag tone-blue inked">{t().host}</span>}
              {round && (
                <span class="race-wins" role="img" aria-label={t().wins(wins)} data-none={wins === 0}>
                  <Icon name="trophy" />
                  {wins}
                </span>
              )}
              {isAway && <span class="race-tag tone-cream">{t().moods.away}</span>}
            </span>
          </li>
        ))}
      </ul>
      {race.you.value !== undefined && seats.length < RACE.seats && (
        <div class="row">
          <ShareButton class="grow" message={message} tone={isAlone ? 'gold' : 'cream'} icon="share">
            {t().invite}
          </ShareButton>
          <QrButton to="race" url={message.url} />
        </div>
      )}
      <div class="race-small-buttons">
        {race.isHost.value && !isAlone && <FreeSeatButton race={race} room={room} />}
        <ReportNames race={race} room={room} />
      </div>
    </Panel>
  );
}

function FreeSeatButton({ race, room }: RoomProps) {
  const [isOpen, setOpen] = useState(false);
  const others = room.seats.filter(({ id }) => id !== race.you.value);
  function free(id: number): void {
    race.ask({ type: 'free', id });
    setOpen(false);
  }
  return (
    <>
      <Button tone="cream" size="small" onClick={() => setOpen(true)}>
        {t().freeSeat}
      </Button>
      {isOpen && (
        <Dialog title={t().freeSeat} interrupts="taps" onClose={() => setOpen(false)}>
          <p>{t().whoseSeat}</p>
          {others.map(({ id, name, avatar, isAway }) => (
            <Button key={id} class="race-free" tone="cream" onClick={() => free(id)}>
              <Avatar of={{ name, avatar }} />
              <PlayerName name={name} />
              {isAway && <span class="race-tag tone-cream">{t().moods.away}</span>}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}

/** A racer who has left is still on the podium, so can still be reported. */
export function ReportNames({ race, room: { seats, round } }: RoomProps) {
  const others = [...seats, ...(round?.racers ?? [])].filter(({ id }) => id !== race.you.value);
  return <ReportButton place="race" names={others.map(({ name }) => name)} />;
}

export function Controls({ race, room }: RoomProps) {
  const isHost = race.isHost.value;
  const [wanted, setWanted] = useState<number>();
  // Taps add up before the room has answered the first.
  const grade = wanted ?? room.grade;
  const isSettled = wanted === room.grade || !isHost || race.link.status.value !== 'open';
  useEffect(() => {
    if (isSettled) setWanted(undefined);
  }, [isSettled]);

  const stepTo = (to: number, icon: 'back' | 'next', label: string) =>
    isHost && (
      <Button
        size="small"
        icon={icon}
        label={label}
        aria-disabled={!isGrade(to)}
        onClick={() => isGrade(to) && race.ask({ type: 'grade', grade: to }) && setWanted(to)}
      />
    );
  const isAlone = room.seats.filter(({ isAway }) => !isAway).length < RACE.minRacers;
  const mayStandIn = useSecondsUntil(race, room.anyoneStartsAtMs) === 0;
  return (
    <Panel>
      <div class="row">
        {stepTo(grade - 1, 'back', t().easier)}
        <p class="grow race-grade" aria-live="polite">
          {t().grade(grade)}{' '}
          <small class="soft">{t().gradeFeel[Math.floor(((grade - 1) * 4) / TOP_GRADE)]}</small>
        </p>
        {stepTo(grade + 1, 'next', t().harder)}
      </div>
      {(isHost || mayStandIn) && !isAlone ? (
        <Button
          tone="green"
          size="large"
          icon="flag"
          onClick={() => race.ask({ type: 'start', round: (room.round?.number ?? 0) + 1 })}
        >
          {room.round ? t().rematch : t().start}
        </Button>
      ) : (
        <p class="soft centered">{isAlone ? t().needsTwo : t().hostStarts}</p>
      )}
      {mayStandIn && !isHost && !isAlone && <p class="soft centered">{t().anyoneStarts}</p>}
    </Panel>
  );
}
