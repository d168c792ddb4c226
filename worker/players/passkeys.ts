// Checking what a browser says of a passkey. A passkey's user handle is its player's id, which names their shard.
import {
  type AuthenticationJSON,
  parsers,
  type RegistrationJSON,
  server,
  utils,
} from '@passwordless-id/webauthn';
import * as z from 'zod/mini';
import { withReserve } from '../db/reserve.ts';
import { shardOf } from '../db/shard-names.ts';
import { textField } from '../http/body.ts';
import { ApiError } from '../http/errors.ts';
import type { AppContext, Scope } from '../http/scope.ts';
import { causeOf, tolerate } from '../runtime/log.ts';
import { findPasskey, type NewPasskey, signInByPasskey } from './passkey-queries.ts';
import { hashSecret } from './secrets.ts';
import type { NewSession } from './session-queries.ts';
import type { PasskeyAssertion, PasskeyRequest, Player } from './types.ts';

/** WebAuthn allows an id of 1,023 bytes. */
const LONGEST_ID = 1364;

const bytes = (longest?: number) =>
  textField('must be text', longest).check(z.regex(/^[\w-]+={0,2}$/, 'must be base64url'));

export const assertionSchema: z.ZodMiniType<PasskeyAssertion> = z.object({
  id: bytes(LONGEST_ID),
  response: z.object({
    authenticatorData: bytes(),
    clientDataJSON: bytes(),
    signature: bytes(),
    userHandle: z.optional(bytes()),
  }),
});

export const passkeyRequest: z.ZodMiniType<PasskeyRequest> = z.object(
  {
    id: bytes(LONGEST_ID),
    response: z.object({
      authenticatorData: bytes(4096),
      clientDataJSON: bytes(),
      publicKey: bytes(),
      publicKeyAlgorithm: z.literal([-7, -257], 'must be -7 (ES256) or -257 (RS256)'),
    }),
  },
  'must be an object with "id" and "response"',
);

type Visit = Pick<AppContext, 'env' | 'req'>;

export function issueChallenge(scope: Scope): Promise<string> {
  return askKeeper(scope, (keeper) => keeper.issueChallenge(scope.nowMs));
}

export async function verifyNewPasskey(c: Visit, request: PasskeyRequest): Promise<NewPasskey> {
  const { id, response } = request;
  const algorithm = response.publicKeyAlgorithm === -7 ? 'ES256' : 'RS256';
  const { authenticator, synced } = await verify(c, response.clientDataJSON, async (expected) => {
    // A key that cannot be read would never sign in, and must not pass for a way back.
    await server.parseCryptoKey(algorithm, response.publicKey);
    return server.verifyRegistration(request as RegistrationJSON, expected);
  });
  return {
    idHash: await hashSecret(id),
    id,
    publicKey: response.publicKey,
    algorithm,
    domain: new URL(c.req.url).hostname,
    provider: authenticator.name.startsWith('Unknown') ? null : authenticator.name,
    isSynced: synced,
  };
}

export async function redeemPasskey(
  c: Visit,
  { id, response }: PasskeyAssertion,
  session: NewSession,
): Promise<Player> {
  const unknown = new ApiError('unknown-passkey', 'That passkey was removed, or its account was erased.');
  const playerId = await refusingErrors(() =>
    utils.parseBuffer(utils.parseBase64url(response.userHandle ?? '')),
  );
  const db = shardOf('playerId', playerId) < c.env.shards.count && c.env.shards.of(playerId);
  const passkey = db && (await findPasskey(db, playerId, await hashSecret(id)));
  if (!passkey) throw unknown;
  await verify(c, response.clientDataJSON, (expected) => {
    const signature = passkey.algorithm === 'ES256' ? widened(response.signature) : response.signature;
    const answer = { id, response: { ...response, signature } } as AuthenticationJSON;
    return server.verifyAuthentication(
      answer,
      { ...passkey, transports: [] },
      { ...expected, userVerified: false },
    );
  });
  const player = await withReserve(db, () => signInByPasskey(db, passkey, session));
  if (!player) throw unknown;
  return player;
}

/** The challenge is spent last, so that an answer that proves nothing stores nothing. */
async function verify<Info>(
  { env, req }: Visit,
  clientData: string,
  check: (expected: { origin: string; domain: string; challenge: string }) => Promise<Info>,
): Promise<Info> {
  const { origin, hostname } = new URL(req.url);
  const challenge = await refusingErrors(() => String(parsers.parseClient(clientData).challenge));
  const info = await refusingErrors(() => check({ origin, domain: hostname, challenge }));
  if (!(await askKeeper(env, (keeper) => keeper.spendChallenge(challenge, env.nowMs))))
    throw new ApiError(
      'stale-challenge',
      'That challenge was already used, or has expired. Ask for another.',
    );
  return info;
}

/** The library refuses by throwing, and its message names the check that failed. */
async function refusingErrors<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw new ApiError('bad-passkey', `The passkey's answer was refused. ${causeOf(error).slice(0, 200)}`);
  }
}

/**
 * DER drops a number's leading zeros, but the library reads 32 bytes for each of a signature's two, and so would refuse
 * one right answer in 128. This gives both their zeros back.
 */
function widened(signature: string): string {
  const der = new Uint8Array(utils.parseBase64url(signature));
  const secondAt = 4 + (der[3] ?? 0);
  const numbers = [der.subarray(4, secondAt), der.subarray(secondAt + 2)];
  const wide = numbers.flatMap((number) => [2, 33, ...Array<number>(33 - number.length).fill(0), ...number]);
  return utils.toBase64url(Uint8Array.of(0x30, wide.length, ...wide).buffer);
}

/** A registrar of its own keeps the challenges, so that a flood of them holds up no sign-up. */
async function askKeeper<Value>(
  { REGISTRAR, REGION }: Scope,
  ask: (keeper: ReturnType<Scope['REGISTRAR']['getByName']>) => Promise<Value>,
): Promise<Value> {
  const answer = await tolerate('challenge-failed', () =>
    ask(REGISTRAR.getByName('challenges', { locationHint: REGION })),
  );
  if (answer === undefined) throw new ApiError('unavailable', 'Passkeys cannot be checked just now.');
  return answer;
}
