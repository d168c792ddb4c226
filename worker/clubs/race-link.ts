// A club's standing race link. Nothing is stored for it: its code comes from the invitation, so it lasts exactly as
// long, and its room is opened by whoever arrives first.

import { Hono } from 'hono';
import { avatarOf } from '../../engine/park/avatar.ts';
import { clubIdIn, clubRaceCode } from '../../engine/park/race/code.ts';
import { enforceLimit } from '../http/guards.ts';
import type { AppContext, AppEnv } from '../http/scope.ts';
import { digestOf } from '../players/secrets.ts';
import { readClaim, signedIn } from '../players/session-cookie.ts';
import { findSignedInPlayer } from '../players/session-queries.ts';
import { tolerate } from '../runtime/log.ts';
import { findClub } from './changing.ts';
import { removalMark, type StoredClub, seatOf } from './club.ts';
import { noSuchClub } from './opening.ts';
import type { ClubRaceAnswer } from './types.ts';

/** A digest, so that the link lets a guest race but not join the club. */
async function codeOf({ id, invite }: StoredClub): Promise<string> {
  return clubRaceCode(await digestOf(`race:${invite}`), id);
}

export function clubRaceRoutes() {
  return new Hono<AppEnv>().get('/clubs/:id/race', signedIn, async (c) => {
    await enforceLimit(c.env.CLUB_LIMIT, `race:${c.var.player.id}`);
    const club = await findClub(c.env, c.req.param('id'));
    if (!club || !seatOf(club, c.var.player.id)) throw noSuchClub();
    const code = await codeOf(club);
    const here = await tolerate('race-unreachable', async () => [
      ...(await c.env.RACES.getByName(code).whoIsHere()),
    ]);
    const names = here?.map(({ name }) => name) ?? null;
    const avatars = here?.some(({ avatar }) => avatar !== undefined) && here.map(avatarOf);
    return c.json<ClubRaceAnswer>({ race: { code, names, ...(avatars && { avatars }) } });
  });
}

/**
 * The room that a club's link leads to today. Like the invitation, the link stops working for a removed member, and
 * once replaced it works only for members.
 */
export async function findClubRoom(c: AppContext, code: string): Promise<string | undefined> {
  const club = await findClub(c.env, clubIdIn(code) ?? '');
  if (!club?.seats.length) return undefined;
  const [current, claim] = [await codeOf(club), await readClaim(c)];
  if (claim && club.removed?.includes(await removalMark(club, claim.playerId))) return undefined;
  if (code === current) return current;
  const isMember = claim && seatOf(club, claim.playerId) && (await findSignedInPlayer(claim.db, claim));
  return isMember ? current : undefined;
}
