import type { Scope } from '../http/scope.ts';
import { cleanCode, hashSecret, newToken } from '../players/secrets.ts';
import { findClub } from './changing.ts';
import { INVITE_SECRET_LENGTH, type StoredClub } from './club.ts';

/** The secret at the end of a pasted link, or all of a text that is no link. */
const IN_LINK = /\/club\/([^/?#\s]+)/i;

export function newInvite(clubId: string): string {
  return newToken().slice(0, INVITE_SECRET_LENGTH) + clubId;
}

/** Takes an invitation or its whole link, in any case. One that has been replaced finds nothing. */
export async function findInvitingClub(scope: Scope, typed: string): Promise<StoredClub | undefined> {
  const invite = cleanCode(IN_LINK.exec(typed)?.[1] ?? typed).replace(/[^0-9A-Z]+$/, '');
  if (!/^[0-9A-Z]{28,30}$/.test(invite)) return undefined;
  const club = await findClub(scope, invite.slice(INVITE_SECRET_LENGTH));
  // Hashes are compared, so that the time taken says nothing of the secret.
  return club && (await hashSecret(club.invite)) === (await hashSecret(invite)) ? club : undefined;
}
