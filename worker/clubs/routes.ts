import { Hono } from 'hono';
import { createMiddleware } from 'hono/factory';
import { validator } from 'hono/validator';
import * as z from 'zod/mini';
import { addDays, dateInKorea, mondayOf, parkNumber } from '../../engine/site/calendar.ts';
import { jsonBody, textField } from '../http/body.ts';
import { ApiError, valueOrThrow } from '../http/errors.ts';
import { enforceLimit, limitByAddress, requirePark } from '../http/guards.ts';
import type { AppEnv, Scope } from '../http/scope.ts';
import { parseName } from '../names/names.ts';
import { nameRequest, signUpRequest } from '../players/routes.ts';
import { newClubId } from '../players/secrets.ts';
import { acceptSession, claimed, notBarred, type SignedInEnv, signedIn } from '../players/session-cookie.ts';
import { changeClub, leaveClub } from './changing.ts';
import { CLUB_LIMITS, newInvite, type StoredClub, seatOf, withMember, withoutSeats } from './club.ts';
import { findInvitingClub } from './invites.ts';
import { NO_DAYS, noSuchClub, openAsMember, openClub } from './opening.ts';
import { holdPlace, readClubPart, readOwnClubPart, readOwnClubs } from './queries.ts';
import { PAST_WEEKS, standingsOf } from './standings.ts';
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
      const empty = { id, version: 0, name, invite: newInvite(id), foundedOn, seats: [], lastSeatNumber: 0 };
      // A later version is the same request's, from a first try whose answer was lost.
      const club = await changeClub(c.env, empty, playerId, (found) =>
        found === empty ? withMember(found, playerId) : found,
      );
      if (!seatOf(club, playerId)) throw noSuchClub();
      return c.json<ClubBody>({ club: shown(club) }, 201);
    })
    .post('/clubs/join', signedIn, notBarred, limitByPlayer, jsonBody(joinRequest), async (c) => {
      const playerId = c.var.player.id;
      const inviting = await requireInviting(c.env, c.req.valid('json').invite);
      const club = await changeClub(c.env, inviting, playerId, async (found) => {
        if (seatOf(found, playerId)) return found;
        if (found.invite !== inviting.invite) throw noSuchInvitation();
        const roomy = await withRoom(c.env, found);
        await requirePlace(c.env, playerId, found.id);
        return withMember(roomy, playerId);
      });
      return c.json<ClubBody>({ club: shown(club) });
    })
    .get('/me/clubs', signedIn, async (c) =>
      c.json<ClubsAnswer>({ clubs: (await readOwnClubs(c.var.db, c.var.player.id)).map(shown) }),
    )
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
      const monday = mondayOf(date);
      const days = {
        firstDay: parkNumber(addDays(monday, -7 * PAST_WEEKS)),
        lastDay: parkNumber(monday) + 6,
      };
      const own = await readOwnClubPart(claim.db, claim, c.req.param('id'), days);
      await acceptSession(c, claim, own.player);

      const { club, members, founder, isWhole } = await openAsMember(c.env, claim.playerId, own, days);
      const listed = members
        .map(({ playerId, name, number, entries, barred }) => ({
          name,
          you: playerId === claim.playerId,
          member: number,
          entries,
          barred,
        }))
        .filter(({ you, barred }) => you || !barred)
        .map(({ barred: _, ...member }) => member);
      return c.json<ClubAnswer>({
        club: shown(club),
        date,
        ...standingsOf(listed, date, club.foundedOn),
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
        club: shown(await c.var.change((club) => ({ ...club, invite: newInvite(club.id) }))),
      }),
    )
    .delete('/clubs/:id/members/me', signedIn, limitByPlayer, async (c) => {
      await leaveClub(c.env, c.req.param('id'), c.var.player.id);
      return c.body(null, 204);
    })
    .delete('/clubs/:id/members/:member{[0-9]+}', signedIn, limitByPlayer, asFounder, async (c) => {
      const member = Number(c.req.param('member'));
      await c.var.change((club) =>
        withoutSeats(
          club,
          club.seats.filter(({ number }) => number === member),
        ),
      );
      return c.body(null, 204);
    });
}

const limitByPlayer = createMiddleware<SignedInEnv>(async (c, next) => {
  await enforceLimit(c.env.CLUB_LIMIT, `write:${c.var.player.id}`);
  await next();
});

type Change = (change: (club: StoredClub) => StoredClub) => Promise<StoredClub>;

/** Refuses all but the club's founder, and gives the handler `c.var.change`. */
const asFounder = createMiddleware<SignedInEnv & { Variables: { change: Change } }>(async (c, next) => {
  const { db, player } = c.var;
  const id = c.req.param('id') ?? '';
  const { club: start, founder } = await openAsMember(
    c.env,
    player.id,
    await readClubPart(db, id, [], NO_DAYS),
    NO_DAYS,
  );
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
  const { id, name, seats } = await requireInviting(scope, invite);
  return { club: { id, name, members: seats.length } };
}

async function requireInviting(scope: Scope, invite: string): Promise<StoredClub> {
  const club = await findInvitingClub(scope, invite);
  if (!club) throw noSuchInvitation();
  return club;
}

async function requirePlace({ shards, nowMs }: Scope, playerId: string, clubId: string): Promise<void> {
  if (await holdPlace(shards.of(playerId), { playerId, clubId, nowMs })) return;
  throw new ApiError(
    'too-many-clubs',
    `A player can be in ${CLUB_LIMITS.clubsAPlayer} clubs. Leave one first.`,
  );
}

/** A full club may still have the seats of players whom an operator erased or barred, which its founder cannot see. */
async function withRoom(scope: Scope, club: StoredClub): Promise<StoredClub> {
  if (club.seats.length < CLUB_LIMITS.members) return club;
  const { erased, members } = await openClub(scope, club, NO_DAYS);
  const gone = [...erased, ...members.filter(({ barred }) => barred)];
  if (gone.length === 0) throw new ApiError('club-full', `The club has its ${CLUB_LIMITS.members} members.`);
  return withoutSeats(club, gone);
}
