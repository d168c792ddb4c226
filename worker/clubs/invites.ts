import { LONGEST_TEXT } from '../http/body.ts';
import type { Scope } from '../http/scope.ts';
import { cleanCode, hashSecret } from '../players/secrets.ts';
import { findClub } from './changing.ts';
import { INVITE_SECRET_LENGTH, type StoredClub, seatOf } from './club.ts';

/** The secret at the end of a pasted link, or all of a text that is no link. */
const IN_LINK = /\/club\/([^/?#\s]{1,64})/i;
/** A message may have left a full stop or a Korean particle on its end. */
const INVITE = /^([0-9A-Z]{28,30})[^0-9A-Z]*$/;

/** Takes an invitation or its whole link, in any case. One that has been replaced finds its club only for a member. */
export async function findInvitingClub(
  scope: Scope,
  typed: string,
  playerId = '',
): Promise<StoredClub | undefined> {
  if (typed.length > LONGEST_TEXT) return undefined;
  const [, invite] = INVITE.exec(cleanCode(IN_LINK.exec(typed)?.[1] ?? typed)) ?? [];
  if (!invite) return undefined;
  const club = await findClub(scope, invite.slice(INVITE_SECRET_LENGTH));
  if (club && seatOf(club, playerId)) return club;
  // Hashes are compared, so that the time taken says nothing of the secret.
  return club && (await hashSecret(club.invite)) === (await hashSecret(invite)) ? club : undefined;
}
