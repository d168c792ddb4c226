// Hono's client for the Worker's routes. Make its calls through `request`, or through one of the two functions below.
// The first screen does not import this file, so a first visit does not wait for it.
import { hc } from 'hono/client';
// `tsc -p worker` writes this module from the routes, so run that before checking the client.
import type { Api } from '#api';
import { refuse } from '../../engine/core/result.ts';
import { checkSignIn, ownerId, playerId, recheckSignIn, setPlayer } from './player.ts';
import { type ApiResponse, fetchWithin, type Reply, request } from './request.ts';

export const api = hc<Api>('/api', { fetch: fetchWithin() });

/** A request that needs a session. Without one it is not sent, so that a visitor causes no failed requests. */
export function requestAsPlayer<Answer>(call: () => ApiResponse<Answer>): Reply<Answer> {
  return requestAs(playerId, call);
}

/** A request that carries this device's results or progress, which go to no account but their owner's. */
export function requestAsOwner<Answer>(call: () => ApiResponse<Answer>): Reply<Answer> {
  return requestAs(ownerId, call);
}

async function requestAs<Answer>(who: typeof playerId, call: () => ApiResponse<Answer>): Reply<Answer> {
  const failure = await checkSignIn();
  const id = who.peek();
  if (id === undefined) return refuse({ code: 'not-signed-in' });
  // Until the server has said whose the cookie is, the request could reach another account.
  if (failure) return refuse(failure);
  const reply = await request(call);
  if (!reply.ok && reply.error.code === 'not-signed-in' && playerId.peek() === id) {
    setPlayer(null);
    // The server can tell whether the account is gone, or only its session.
    void recheckSignIn();
  }
  return reply;
}
