import { ok } from '../../../../../engine/core/result.ts';
import type { ClubAnswer, ClubBody, ClubsAnswer } from '../../../../../worker/clubs/types.ts';
import { api, requestAsPlayer } from '../../../../online/api.ts';
import { checkSignIn, playerId, playerWithoutClubs } from '../../../../online/player.ts';
import type { ApiResponse, Reply } from '../../../../online/request.ts';

const club = api.clubs[':id'];

/** Most players are in no club. A visit's first answer says so, which saves them this request. */
export async function loadClubs(): Reply<ClubsAnswer['clubs']> {
  const failure = await checkSignIn();
  if (!failure && [undefined, playerWithoutClubs.peek()].includes(playerId.peek())) return ok([]);
  const reply = await requestAsPlayer(() => api.me.clubs.$get({ query: {} }));
  return reply.ok ? ok(reply.value.clubs) : reply;
}

export function loadClub(id: string, date: string): Reply<ClubAnswer> {
  return requestAsPlayer(() => club.$get({ param: { id }, query: { date } }));
}

/** `key` stays the same for a second try, which then finds the club that the first made. */
export const foundClub = (name: string, key: string) => enter(() => api.clubs.$post({ json: { name, key } }));
export const joinClub = (invite: string) => enter(() => api.clubs.join.$post({ json: { invite } }));

export const renameClub = (id: string, name: string) =>
  requestAsPlayer(() => club.$patch({ param: { id }, json: { name } }));
export const replaceInvite = (id: string) => requestAsPlayer(() => club.invite.$post({ param: { id } }));
export const leaveClub = (id: string) => requestAsPlayer(() => club.members.me.$delete({ param: { id } }));
export const removeMember = (id: string, member: number) =>
  requestAsPlayer(() => club.members[':member{[0-9]+}'].$delete({ param: { id, member: String(member) } }));

/** Even without an answer, the player may now be in a club. */
async function enter(call: () => ApiResponse<ClubBody>): Reply<ClubBody> {
  const reply = await requestAsPlayer(call);
  playerWithoutClubs.value = undefined;
  return reply;
}
