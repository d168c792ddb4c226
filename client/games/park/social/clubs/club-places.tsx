import { playerId } from '../../../../online/player.ts';
import { PlayerName } from '../../../../online/player-name.tsx';
import { useReply } from '../../../../online/use-reply.ts';
import { clubs as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Pennant } from './banner.tsx';
import { loadClubs } from './requests.ts';
import './clubs.css';

interface ClubPlacesProps {
  readonly date: string;
  /** Changes when the player's ranked result does. */
  readonly result: string;
}

/** For a daily park's result: the player's place in each of their clubs. */
export function ClubPlaces({ date, result }: ClubPlacesProps) {
  const { value: clubs = [] } = useReply(`${date} ${playerId.value}`, result, () => loadClubs(date));
  return (
    <>
      {clubs.map(
        ({ id, name, rank, played = 0 }) =>
          rank && (
            <Button key={id} class="club-link" tone="cream" size="small" href={`/clubs/${id}/${date}`}>
              <Pennant name={name} />
              <PlayerName class="grow" name={name} />
              <span class="club-points">{t().placeIn(rank, played)}</span>
            </Button>
          ),
      )}
    </>
  );
}
