// The bodies and answers of signing up, signing in and a player's own routes.
import type { Shown } from '../../engine/park/avatar.ts';

export interface Player extends Shown {
  readonly id: string;
}

/** `PUT /api/me/avatar`, which answers as `GET /api/me` does. */
export interface AvatarRequest {
  readonly avatar: number;
}

/** `PATCH /api/me`. */
export interface NameRequest {
  readonly name: string;
}

/** `POST /api/players`. */
export interface SignUpRequest extends NameRequest {
  /** 32 random hex digits, as secret as a recovery code. Sending them again finds the same player. */
  readonly key?: string;
}

/** `POST /api/session`, `GET /api/me` and `PATCH /api/me`. `DELETE` on either path answers 204. */
export interface PlayerAnswer {
  readonly player: Player;
}

/** `GET /api/session`, which answers 200 to a visitor who is not signed in. */
export interface SessionAnswer {
  readonly player: Player | null;
  readonly isInClubs?: true;
  /** The cookie's player, if they have been erased and so cannot sign in again. */
  readonly erasedId?: string;
}

/** `POST /api/me/recovery-code`. The code reads like `7K3M-Q9TD-2XWB-HF4N`, and the one before stops working, as do other sessions. */
export interface RecoveryCodeAnswer {
  readonly recoveryCode: string;
}

/** `POST /api/me/recovery-code/check`, which takes a `recoveryCode`. */
export interface CodeCheckAnswer {
  readonly works: boolean;
}

/** `POST /api/players`. */
export interface SignUpAnswer extends PlayerAnswer, RecoveryCodeAnswer {}

/** `POST /api/me/link`, for "continue in your browser". The token signs in once, within ten minutes. */
export interface LinkAnswer {
  readonly token: string;
  readonly expiresAt: string;
}

/** `POST /api/session/challenge`. A passkey may answer it once, within five minutes. */
export interface ChallengeAnswer {
  readonly challenge: string;
}

/** What `navigator.credentials.get` gave, with bytes as base64url. The user handle is the player's id. */
export interface PasskeyAssertion {
  readonly id: string;
  readonly response: Readonly<
    Record<'authenticatorData' | 'clientDataJSON' | 'signature', string> & { userHandle?: string | undefined }
  >;
}

/** `POST /api/me/passkeys`: what `navigator.credentials.create` gave, with bytes as base64url. */
export interface PasskeyRequest {
  readonly id: string;
  readonly response: Readonly<
    Record<'authenticatorData' | 'clientDataJSON' | 'publicKey', string> & { publicKeyAlgorithm: number }
  >;
}

/** `POST /api/session`. */
export type SignInRequest =
  { readonly recoveryCode: string } | { readonly token: string } | { readonly passkey: PasskeyAssertion };

export interface ListedPasskey {
  readonly id: string;
  readonly domain: string;
  readonly provider: string | null;
  readonly isSynced: boolean;
  readonly createdAtMs: number;
  readonly usedAtMs: number | null;
}

export interface ListedDevice {
  readonly id: string;
  readonly isCurrent: boolean;
  readonly browser: string | null;
  readonly system: string | null;
  readonly createdAtMs: number | null;
  /** Its last use lies between these. Only a renewal is written down, so nothing closer is known. */
  readonly usedFromMs: number;
  readonly usedUntilMs: number;
}

/** What would bring a pass back if this browser were lost. */
export type WayBack = 'passkey' | 'device' | 'code';

/** `GET /api/me/access`, and each route that changes what it lists. */
export interface AccessAnswer {
  readonly passkeys: readonly ListedPasskey[];
  readonly devices: readonly ListedDevice[];
  readonly waysBack: readonly WayBack[];
}
