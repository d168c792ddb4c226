// The browser's half of a passkey: asking the device to make one, or to answer with one.
import { client, utils } from '@passwordless-id/webauthn';
import { ok, refuse } from '../../../engine/core/result.ts';
import type {
  ListedPasskey,
  PasskeyAssertion,
  PasskeyRequest,
  Player,
} from '../../../worker/players/types.ts';
import { api } from '../api.ts';
import { type Reply, request } from '../request.ts';
import { passkeyObstacle } from './chat-app.ts';

/** Why this page cannot use passkeys, if it cannot. */
export const PASSKEY_OBSTACLE = passkeyObstacle(navigator.userAgent, location.hostname, client.isAvailable());

/** A minute less than a challenge lasts. */
const TIMEOUT_MS = 4 * 60_000;

/** A device holds one passkey for a player, and would replace one of `existing` if it were not told of them. */
export function createPasskey(
  { id, name }: Player,
  existing: readonly ListedPasskey[],
): Reply<PasskeyRequest> {
  const excludeCredentials = existing.map((each) => ({
    type: 'public-key',
    id: utils.parseBase64url(each.id),
  }));
  return askDevice((challenge) =>
    client.register({
      challenge,
      user: { id, name },
      discoverable: 'required',
      attestation: false,
      timeout: TIMEOUT_MS,
      customProperties: { excludeCredentials },
    }),
  );
}

export function answerWithPasskey(): Reply<PasskeyAssertion> {
  return askDevice((challenge) => client.authenticate({ challenge, timeout: TIMEOUT_MS }));
}

/** Asks the password manager to stop offering a passkey that opens nothing now. Not every browser can. */
export function retirePasskey(credentialId: string): void {
  if (PASSKEY_OBSTACLE) return;
  PublicKeyCredential.signalUnknownCredential?.({ rpId: location.hostname, credentialId }).catch(() => {});
}

async function askDevice<Answer>(ask: (challenge: string) => Promise<Answer>): Reply<Answer> {
  const reply = await request(() => api.session.challenge.$post());
  if (!reply.ok) return reply;
  try {
    return ok(await ask(reply.value.challenge));
  } catch (error) {
    // Browsers do not say whether the player cancelled or has no passkey.
    const isHeld = error instanceof DOMException && error.name === 'InvalidStateError';
    return refuse({ code: isHeld ? 'passkey-held' : 'no-passkey' });
  }
}
