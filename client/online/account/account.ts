import { signal } from '@preact/signals';
import { refuse } from '../../../engine/core/result.ts';
import type {
  LinkAnswer,
  PlayerAnswer,
  RecoveryCodeAnswer,
  SignInRequest,
  SignUpAnswer,
} from '../../../worker/contract.ts';
import { sendWaitingRuns } from '../outbox.ts';
import { type Reply, request } from '../request.ts';
import { playerId, requestAsPlayer, setPlayer } from '../session.ts';
import { syncProgress } from '../sync.ts';

export const SIGN_IN_PATH = '/account/sign-in';

/** The server keeps only a hash and this device keeps nothing, so a code is known until the page closes. */
const issued = signal<{ readonly playerId: string | undefined; readonly code: string } | undefined>(
  undefined,
);

export function knownRecoveryCode(): string | undefined {
  return issued.value?.playerId === playerId.value ? issued.value?.code : undefined;
}

/** Without cookies the server would accept a sign-in that this browser then forgets. */
const COOKIES_BLOCKED = refuse({ code: 'cookies-blocked' });

export async function signUp(name: string): Reply<SignUpAnswer> {
  if (!navigator.cookieEnabled) return COOKIES_BLOCKED;
  const reply = await request<SignUpAnswer>('POST', 'players', { body: { name } });
  if (reply.ok) {
    issued.value = { playerId: reply.value.player.id, code: reply.value.recoveryCode };
    setPlayer(reply.value.player);
  }
  return reply;
}

export async function signIn(proof: SignInRequest): Reply<PlayerAnswer> {
  if (!navigator.cookieEnabled) return COOKIES_BLOCKED;
  const reply = await request<PlayerAnswer>('POST', 'session', { body: proof });
  if (reply.ok) {
    setPlayer(reply.value.player);
    await syncProgress();
  }
  return reply;
}

export async function rename(name: string): Reply<PlayerAnswer> {
  const reply = await requestAsPlayer<PlayerAnswer>('PATCH', 'me', { name });
  if (reply.ok) setPlayer(reply.value.player);
  return reply;
}

export async function issueRecoveryCode(): Reply<RecoveryCodeAnswer> {
  const reply = await requestAsPlayer<RecoveryCodeAnswer>('POST', 'me/recovery-code');
  if (reply.ok) issued.value = { playerId: playerId.peek(), code: reply.value.recoveryCode };
  return reply;
}

/** An address that signs in once. The token is in the fragment, which reaches no server's log. */
export async function issueSignInLink(): Reply<string> {
  await handOver();
  const reply = await requestAsPlayer<LinkAnswer>('POST', 'me/link');
  return reply.ok ? { ok: true, value: `${location.origin}${SIGN_IN_PATH}#${reply.value.token}` } : reply;
}

export async function signOut(): Reply<void> {
  await handOver();
  return endSession('session');
}

export function eraseAccount(): Reply<void> {
  return endSession('me');
}

/** Gives the account all that this device knows, before the player goes on elsewhere. */
async function handOver(): Promise<void> {
  await Promise.all([sendWaitingRuns(), syncProgress()]);
}

async function endSession(path: string): Reply<void> {
  const reply = await requestAsPlayer<void>('DELETE', path);
  if (reply.ok) setPlayer(null);
  return reply;
}
