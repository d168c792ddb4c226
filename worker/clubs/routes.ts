import { Hono } from 'hono';
import { createMiddleware } from 'hono/factory';
import { validator } from 'hono/validator';
import * as z from 'zod/mini';
import { dateInKorea } from '../../engine/site/calendar.ts';
import { jsonBody, textField } from '../http/body.ts';
import { ApiError, valueOrThrow } from '../http/errors.ts';
import { enforceLimit, limitByAddress, requirePark } from '../http/guards.ts';
import type { AppEnv, Scope } from '../http/scope.ts';
import { parseName } from '../names/names.ts';
import { nameRequest, signUpRequest } from '../players/routes.ts';
import { newClubId } from '../players/secrets.ts';
import { acceptSession, claimed, notBarred, type SignedInEnv, signedIn } from '../players/session-cookie.ts';
import { changeClub, leaveClub } from './changing.ts';
import {
  CLUB_LIMITS,
  removalMark,
  type StoredClub,
  seatOf,
  withMember,
  withNewInvite,
  withRemoval,
} from './club.ts';
import { findInvitingClub } from './invites.ts';
import { noSuchClub, openAsMember, withRoom } from './opening.ts';
import { clubSummaries, ownClubs, requirePlace } from './own-clubs.ts';
import { readClubPart, readOwnClubPart } from './queries.ts';
import { winsOf } from './settling.ts';
import { standingsOf } from './standings.ts';
import type { Club, ClubAnswer, ClubBody, ClubsAnswer, InvitationAnswer } from './types.ts';

const joinRequest = z.object({ invite: textField() }, 'must be an object with "invite"');
const dateQuery = validator('query', ({ date }): { date?: string } =>
  date === undefined ? {} : { date: String(date) },
);

const shown = ({ id, name, invite }: StoredClub): Club => ({ id, name, invite });

export function clubRoutes() {
  return new Hono<AppEnv>()
    .post('/clubs', signedIn, notBarred, limitByPlayer, jsonBody(signUpRequest), async (c) => {
      const { name: typed, key } = c.req.valid('json');
      const name = valueOrThrow(parseName(typed));
      const playerId = c.var.player.id;
      const id = await newClubId(playerId, key);
      await requirePlace(c.env, playerId, id);
      const foundedOn = dateInKorea(c.env.nowMs);
      const empty = withNewInvite({
        id,
        version: 0,
        name,
        invite: '',
        foundedOn,
        seats: [],
        lastSeatNumber: 0,
      });
      // A later version is the same request's, from a first try whose answer was lost.
      const club = await changeClub(c.env, empty, playerId, (found) =>
        found === empty ? withMember(found, playerId, foundedOn) : found,
      );
      if (!seatOf(club, playerId)) throw noSuchClub();
      return c.json<ClubBody>({ club: shown(club) }, 201);
    })
    .post('/clubs/join', signedIn, notBarred, limitByPlayer, jsonBody(joinRequest), async (c) => {
      const playerId = c.var.player.id;
      const { invite } = c.req.valid('json');
      const inviting = await requireInviting(c.env, invite, playerId);
      const club = await changeClub(c.env, inviting, playerId, async (found) => {
        if (seatOf(found, playerId)) return found;
        if (found !== inviting && found.invite !== (await requireInviting(c.env, invite)).invite)
          throw noSuchInvitation();
        return withNewcomer(c.env, found, playerId);
      });
      return c.json<ClubBody>({ club: shown(club) });
    })
    .get('/me/clubs', signedIn, dateQuery, async (c) => {
      const [{ id }, { date }] = [c.var.player, c.req.valid('query')];
      if (date === undefined) return c.json<ClubsAnswer>({ clubs: (await ownClubs(c.env, id)).map(shown) });
      await enforceLimit(c.env.CLUB_LIMIT, `read:${id}`);
      return c.json<ClubsAnswer>({ clubs: await clubSummaries(c.env, id, requirePark(date, c.env.nowMs)) });
    })
    .post('/invitations', limitByAddress('CLUB_LIMIT'), jsonBody(joinRequest), async (c) =>
      c.json<InvitationAnswer>(await describeInvitation(c.env, c.req.valid('json').invite)),
    )
    .get('/invitations/:invite', limitByAddress('CLUB_LIMIT'), async (c) =>
      c.json<InvitationAnswer>(await describeInvitation(c.env, c.req.param('invite'))),
    )
    .get('/clubs/:id', claimed, dateQuery, async (c) => {
      const { claim } = c.var;
      const date = requirePark(c.req.valid('query').date ?? dateInKorea(c.env.nowMs), c.env.nowMs);
      await enforceLimit(c.env.CLUB_LIMIT, `read:${claim.playerId}`);
      const own = await readOwnClubPart(claim.db, claim, c.req.param('id'), date);
      await acceptSession(c, claim, own.player);

      const opened = await openAsMember(c.env, claim.playerId, own, date);
      const { club, members, founder, isWhole } = opened;
      return c.json<ClubAnswer>({
        club: shown(club),
        date,
        foundedOn: club.foundedOn,
        ...(members.filter(({ barred }) => !barred).length >= CLUB_LIMITS.members && { isFull: true }),
        ...standingsOf(opened, await winsOf(c.env, club), claim.playerId, date),
        founder: founder?.number ?? null,
        ...(!isWhole && { provisional: true }),
      });
    })
    .patch('/clubs/:id', signedIn, limitByPlayer, asFounder, jsonBody(nameRequest), async (c) => {
      const name = valueOrThrow(parseName(c.req.valid('json').name));
      return c.json<ClubBody>({ club: shown(await c.var.change((club) => ({ ...club, name }))) });
    })
    .post('/clubs/:id/invite', signedIn, limitByPlayer, asFounder, async (c) =>
      c.json<ClubBody>({
        club: shown(await c.var.change(withNewInvite)),
      }),
    )
    .delete('/clubs/:id/members/me', signedIn, limitByPlayer, async (c) => {
      await leaveClub(c.env, c.req.param('id'), c.var.player.id);
      return c.body(null, 204);
    })
    .delete('/clubs/:id/members/:member{[0-9]+}', signedIn, limitByPlayer, asFounder, async (c) => {
      const member = Number(c.req.param('member'));
      await c.var.change((club) => {
        const seat = club.seats.find(({ number }) => number === member);
        return seat ? withRemoval(club, seat, dateInKorea(c.env.nowMs)) : club;
      });
      return c.body(null, 204);
    });
}

const limitByPlayer = createMiddleware<SignedInEnv>(async (c, next) => {
  await enforceLimit(c.env.CLUB_LIMIT, `write:${c.var.player.id}`);
  await next();
});

type Change = (change: (club: StoredClub) => StoredClub | Promise<StoredClub>) => Promise<StoredClub>;

/** Refuses all but the club's founder, and gives the handler `c.var.change`. */
const asFounder = createMiddleware<SignedInEnv & { Variables: { change: Change } }>(async (c, next) => {
  const { db, player } = c.var;
  const id = c.req.param('id') ?? '';
  const { club: start, founder } = await openAsMember(c.env, player.id, await readClubPart(db, id));
  if (founder?.playerId !== player.id)
    throw new ApiError('not-founder', 'Only the founder of a club can do that.');
  c.set('change', (change) => {
    return changeClub(c.env, start, player.id, (club) => {
      if (!seatOf(club, player.id)) throw noSuchClub();
      return change(club);
    });
  });
  await next();
});

function noSuchInvitation(): ApiError {
  return new ApiError(
    'not-found',
    'There is no such invitation. It may be cut short, or have been replaced.',
  );
}

async function describeInvitation(scope: Scope, invite: string): Promise<InvitationAnswer> {
  const club = await requireInviting(scope, invite);
  const { id, name, seats } = club;
  return {
    club: { id, name, members: seats.length, ...(!(await withRoom(scope, club)) && { isFull: true }) },
  };
}

async function requireInviting(scope: Scope, invite: string, playerId?: string): Promise<StoredClub> {
  const club = await findInvitingClub(scope, invite, playerId);
  if (!club) throw noSuchInvitation();
  return club;
}

async function withNewcomer(scope: Scope, club: StoredClub, playerId: string): Promise<StoredClub> {
  if (club.removed?.includes(await removalMark(club, playerId)))
    throw new ApiError(
      'removed-from-club',
      'The founder removed this player. Only a new invitation lets them in.',
    );
  const roomy = await withRoom(scope, club);
  if (!roomy) throw new ApiError('club-full', `The club has its ${CLUB_LIMITS.members} members.`);
  await requirePlace(scope, playerId, club.id);
  return withMember(roomy, playerId, dateInKorea(scope.nowMs));
}
