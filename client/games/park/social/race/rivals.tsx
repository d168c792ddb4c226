/** How racers are shown while a round runs: as chips under one's own board, and as lanes to those who watch. */
import { times } from '../../../../../art/math.ts';
import { guestsOf, placesOf } from '../../../../../engine/park/race/actions.ts';
import type { RacerView, RoomView, RoundView } from '../../../../../engine/park/race/protocol.ts';
import { Avatar } from '../../../../online/guest.tsx';
import { PlayerName } from '../../../../online/player-name.tsx';
import { race as t } from '../../../../texts/social.ts';
import { formatFinish } from './clock.tsx';
import './rivals.css';

interface FieldProps {
  readonly room: RoomView;
  readonly round: RoundView;
  readonly you: number | undefined;
}

type Mood = 'racing' | 'stalled' | 'finished' | 'out' | 'away';

/** In the order of their seats, so that nobody jumps about. */
function entriesOf({ room, round }: FieldProps) {
  const [guests, places] = [guestsOf(round.puzzle), placesOf(round.racers)];
  return round.racers.map((racer) => {
    const mood = moodOf(racer, room);
    const place = places.find((each) => each.racer === racer)?.place ?? 0;
    const { seated, baysInUse } = racer.pace;
    const news = mood === 'racing' ? '' : mood === 'finished' ? t().place(place) : t().moods[mood];
    const spoken = `${t().pace(seated, guests, baysInUse)} ${news}`;
    return { racer, mood, news, spoken, guests, style: { '--share': seated / guests } };
  });
}

function moodOf({ id, finishMs, gaveUp, pace }: RacerView, { seats }: RoomView): Mood {
  if (finishMs !== undefined) return 'finished';
  if (gaveUp) return 'out';
  if (seats.some((seat) => seat.id === id && seat.isAway)) return 'away';
  return pace.isStalled ? 'stalled' : 'racing';
}

function Bays({ inUse, of }: { readonly inUse: number; readonly of: number }) {
  return (
    <span class="rival-bays" aria-hidden="true">
      {times(of, (bay) => (
        <i key={bay} data-lit={bay < inUse} />
      ))}
    </span>
  );
}

export function RivalChips(props: FieldProps) {
  const rivals = entriesOf(props).filter(({ racer }) => racer.id !== props.you);
  return (
    <ul class="rival-chips" aria-label={t().rivals}>
      {rivals.map(({ racer, mood, news, spoken, style }) => (
        <li key={racer.id} class="rival toy tone-cream" data-mood={mood} style={style}>
          <div class="rival-chip">
            <Avatar of={racer} groans={mood === 'stalled'} />
            <PlayerName name={racer.name} />
            <span class="rival-bar" aria-hidden="true">
              <span>{racer.pace.seated}</span>
            </span>
            <Bays inUse={racer.pace.baysInUse} of={props.round.puzzle.bays} />
          </div>
          {news && (
            <span key={mood} class="rival-news toy" aria-hidden="true">
              {news}
            </span>
          )}
          <span class="visually-hidden">{spoken}</span>
        </li>
      ))}
    </ul>
  );
}

export function Lanes(props: FieldProps) {
  return (
    <ul class="lanes" aria-label={t().racers}>
      {entriesOf(props).map(({ racer, mood, news, spoken, guests, style }) => (
        <li
          key={racer.id}
          class="rival lane"
          data-mood={mood}
          style={style}
          aria-current={racer.id === props.you}
        >
          <PlayerName name={racer.name} />
          {racer.finishMs === undefined ? (
            <>
              <Bays inUse={racer.pace.baysInUse} of={props.round.puzzle.bays} />
              <span aria-hidden="true">{`${racer.pace.seated}/${guests}`}</span>
            </>
          ) : (
            <span>{formatFinish(racer.finishMs)}</span>
          )}
          <div class="lane-road" aria-hidden="true">
            <div class="lane-runner">
              <Avatar of={racer} groans={mood === 'stalled'} />
              {news && (
                <span
                  key={mood}
                  class="rival-news toy"
                  data-side={2 * racer.pace.seated > guests ? 'behind' : 'ahead'}
                >
                  {news}
                </span>
              )}
            </div>
          </div>
          <span class="visually-hidden">{spoken}</span>
        </li>
      ))}
    </ul>
  );
}
