import type { ClubMember } from '../../../../../worker/clubs/types.ts';
import { Avatar } from '../../../../online/guest.tsx';
import { PlayerName } from '../../../../online/player-name.tsx';
import { ranking, clubs as t } from '../../../../texts/social.ts';
import { hasNamesake } from './messages.ts';

/** A face and a name. Two of one name also show the number with which each joined. */
export function Member({
  member,
  among,
}: {
  readonly member: ClubMember;
  readonly among: readonly ClubMember[];
}) {
  return (
    <>
      <Avatar of={member} />
      <PlayerName class="grow" name={member.name} />
      {hasNamesake(member, among) && (
        <span class="club-number" role="img" aria-label={t().member(member.member)}>
          #{member.member}
        </span>
      )}
      {member.you && <span class="visually-hidden">{ranking().you}</span>}
    </>
  );
}
