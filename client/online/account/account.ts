import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { ok, refuse } from '../../../engine/core/result.ts';
import type {
  PlayerAnswer,
  RecoveryCodeAnswer,
  SignInRequest,
  SignUpAnswer,
} from '../../../worker/players/types.ts';
import { openProfile, PROFILE } from '../../platform/profile.ts';
import { randomId } from '../../platform/random-id.ts';
import { overReload } from '../../platform/storage.ts';
import { api, requestAsPlayer } from '../api.ts';
import { countStep } from '../counts/counts.ts';
import { sendAll } from '../outbox.ts';
import {
  checkSignIn,
  forgetErased,
  forgetSignInCheck,
  player,
  playerId,
  setOwner,
  setPlayer,
  signUpKey,
} from '../player.ts';
import { type ApiResponse, isTemporary, type Reply, request } from '../request.ts';
import { startOnline } from '../start-up.ts';
import { syncAll } from '../sync.ts';
import { access } from './access.ts';
import { retirePasskey } from './passkeys.ts';

export const SIGN_IN_PATH = '/account/sign-in';

const issuedSchema = z.object({ playerId: z.optional(z.string()), code: z.string() });

/** Opening another profile reloads the page, which must not cost a new player the code that they have yet to see. */
const issuedBeforeReload = overReload('issued-code', issuedSchema);

/** The server keeps only a hash and the saves keep nothing, so a code is known until the page closes. */
const issued = signal(issuedBeforeReload.take());

export function knownRecoveryCode(): string | undefined {
  return issued.value?.playerId === playerId.value ? issued.value?.code : undefined;
}

/** Whether a new code was asked for and never came, so that the player's old one may have stopped working. */
export const isCodeInDoubt = signal(false);

/** Forgets the known code if a newer one has replaced it, in another tab or on another device. */
export async function checkRecoveryCode(): Promise<void> {
  const recoveryCode = knownRecoveryCode();
  if (!recoveryCode) return;
  const reply = await requestAsPlayer(() => api.me['recovery-code'].check.$post({ json: { recoveryCode } }));
  if (reply.ok && !reply.value.works && knownRecoveryCode() === recoveryCode) issued.value = undefined;
}

/** Without cookies the server would accept a sign-in that this browser then forgets. */
const COOKIES_BLOCKED = refuse({ code: 'cookies-blocked' });

/** The new account takes what a guest played on this device. If it is another player's, the game asks first. */
export async function signUp(name: string): Reply<SignUpAnswer> {
  if (!navigator.cookieEnabled) return COOKIES_BLOCKED;
  const newKey = randomId() + randomId();
  signUpKey.update((key) => key ?? newKey);
  const reply = await request(() => api.players.$post({ json: { name, key: signUpKey.value ?? newKey } }));
  if (reply.ok) {
    issued.value = { playerId: reply.value.player.id, code: reply.value.recoveryCode };
    countStep('signed-up');
    setPlayer(reply.value.player);
  }
  return reply;
}

export async function signIn(proof: SignInRequest): Reply<PlayerAnswer> {
  if (!navigator.cookieEnabled) return COOKIES_BLOCKED;
  await checkSignIn();
  await sendEverything();
  const reply = await request(() => api.session.$post({ json: proof }));
  if (reply.ok) {
    setPlayer(reply.value.player);
    await syncAll();
  } else if (isTemporary(reply.error)) forgetSignInCheck();
  return reply;
}

/** Gives the signed-in player the progress that another left on this device. */
export function mergeProgressIn(): void {
  setOwner(PROFILE, player.peek());
}

/** Leaves the other player's progress in its own profile, where it waits for them, and opens a new one. */
export function keepProgressApart(): void {
  const profile = randomId();
  setOwner(profile, player.peek());
  issuedBeforeReload.put(issued.peek());
  openProfile(profile);
}

export async function rename(name: string): Reply<PlayerAnswer> {
  const reply = await requestAsPlayer(() => api.me.$patch({ json: { name } }));
  if (reply.ok) setPlayer(reply.value.player);
  return reply;
}

/** The old code stops working even if the answer is lost, so it is forgotten before the request. */
export async function issueRecoveryCode(): Reply<RecoveryCodeAnswer> {
  issued.value = undefined;
  const reply = await requestAsPlayer(() => api.me['recovery-code'].$post());
  if (reply.ok) issued.value = { playerId: playerId.peek(), code: reply.value.recoveryCode };
  isCodeInDoubt.value = !reply.ok && (isCodeInDoubt.peek() || isTemporary(reply.error));
  return reply;
}

/** A token that signs in once. */
export async function issueSignInToken(): Reply<string> {
  await sendEverything();
  const reply = await requestAsPlayer(() => api.me.link.$post());
  return reply.ok ? ok(reply.value.token) : reply;
}

/** The token is in the fragment, which reaches no server's log. */
export async function issueSignInLink(): Reply<string> {
  const token = await issueSignInToken();
  return token.ok ? ok(`${location.origin}${SIGN_IN_PATH}#${token.value}`) : token;
}

export async function fetchAccountData(): Reply<unknown> {
  await sendEverything();
  return requestAsPlayer(() => api.me.data.$get());
}

export async function signOut(): Reply<unknown> {
  await sendEverything();
  return signOutBy(() => api.session.$delete());
}

export async function eraseAccount(): Reply<unknown> {
  const [id, passkeys = []] = [playerId.peek(), access.peek()?.passkeys];
  // A request that was still due would otherwise race the erasure.
  await sendEverything();
  const reply = await signOutBy(() => api.me.$delete());
  if (reply.ok && id) forgetErased(id);
  if (reply.ok) for (const passkey of passkeys) retirePasskey(passkey.id);
  return reply;
}

/** Gives the account all that this device knows, before the player goes on elsewhere. */
async function sendEverything(): Promise<void> {
  await startOnline();
  await Promise.all([sendAll(), syncAll()]);
}

async function signOutBy(call: () => ApiResponse<unknown>): Reply<unknown> {
  const reply = await requestAsPlayer(call);
  if (reply.ok) setPlayer(null);
  return reply;
}
