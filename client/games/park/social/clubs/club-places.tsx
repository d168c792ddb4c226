import { ok } from '../../../../../engine/core/result.ts';
import type { ClubAnswer } from '../../../../../worker/clubs/types.ts';
import { playerId } from '../../../../online/player.ts';
import { PlayerName } from '../../../../online/player-name.tsx';
import type { Reply } from '../../../../online/request.ts';
import { useReply } from '../../../../online/use-reply.ts';
import { clubs as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Pennant } from './banner.tsx';
import { loadClub, loadClubs } from './requests.ts';
import './clubs.css';

interface ClubPlacesProps {
  readonly date: string;
  /** Changes when the player's ranked result does. */
  readonly result: string;
}

/** For a daily park's result: the player's place in each of their clubs. A club that cannot be reached is left out. */
export function ClubPlaces({ date, result }: ClubPlacesProps) {
  const { value: answers = [] } = useReply(`${date} ${playerId.value}`, result, () => loadAll(date));
  return (
    <>
      {answers.map(({ club, table }) => {
        const rank = table.find(({ you }) => you)?.rank;
        return (
          rank && (
            <Button
              key={club.id}
              class="club-link"
              tone="cream"
              size="small"
              href={`/clubs/${club.id}/${date}`}
            >
              <Pennant name={club.name} />
              <PlayerName class="grow" name={club.name} />
              <span class="club-points">{t().placeIn(rank, table.filter((row) => row.result).length)}</span>
            </Button>
          )
        );
      })}
    </>
  );
}

async function loadAll(date: string): Reply<ClubAnswer[]> {
  const clubs = await loadClubs();
  if (!clubs.ok) return clubs;
  const replies = await Promise.all(clubs.value.map(({ id }) => loadClub(id, date)));
  return ok(replies.flatMap((reply) => (reply.ok ? [reply.value] : [])));
}
