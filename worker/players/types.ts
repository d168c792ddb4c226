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

/** `POST /api/me/recovery-code`. The code reads like `7K3M-Q9TD-2XWB-HF4N`, and the one before stops working. */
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

/** `POST /api/session`. */
export type SignInRequest = { readonly recoveryCode: string } | { readonly token: string };
