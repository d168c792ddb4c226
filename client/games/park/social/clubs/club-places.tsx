import type { ClubSummary } from '../../../../../worker/clubs/types.ts';
import { PlayerName } from '../../../../online/player-name.tsx';
import { clubs as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Pennant } from './banner.tsx';
import './clubs.css';

interface ClubPlacesProps {
  readonly date: string;
  readonly clubs: readonly ClubSummary[];
}

/** For a daily park's result: the player's place in each of their clubs. */
export function ClubPlaces({ date, clubs }: ClubPlacesProps) {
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
