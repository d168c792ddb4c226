import { type Context, Hono } from 'hono';
import * as z from 'zod/mini';
import { MOST_PASSKEYS } from '../../engine/site/passkeys.ts';
import { withReserve } from '../db/reserve.ts';
import { shardOf } from '../db/shard-names.ts';
import { jsonBody, textField } from '../http/body.ts';
import { ApiError } from '../http/errors.ts';
import type { AppEnv } from '../http/scope.ts';
import {
  endDevice,
  endOtherDevices,
  markCodeSaved,
  readAccess,
  replaceRecoveryCode,
} from './access-queries.ts';
import { keepJournal } from './journal.ts';
import { addPasskey, removePasskey } from './passkey-queries.ts';
import { passkeyRequest, verifyNewPasskey } from './passkeys.ts';
import { hasRecoveryHash } from './queries.ts';
import { hashRecoveryCode, hashSecret, newRecoveryCode } from './secrets.ts';
import { notSignedIn, type SignedInEnv, signedIn, whereaboutsOf } from './session-cookie.ts';
import type { AccessAnswer, CodeCheckAnswer, RecoveryCodeAnswer } from './types.ts';

const codeRequest = z.object({ recoveryCode: textField() }, 'must be an object with "recoveryCode"');

type SignedIn = Pick<Context<SignedInEnv>, 'env' | 'req' | 'var'>;

/** A player's ways into their account: the recovery code, passkeys and the devices that are signed in. */
export function accessRoutes() {
  return new Hono<AppEnv>()
    .get('/me/access', signedIn, async (c) => c.json(await accessOf(c)))
    .post('/me/recovery-code', signedIn, async (c) => {
      const shard = shardOf('playerId', c.var.player.id);
      const recoveryCode = await newRecoveryCode(shard);
      const hash = await hashRecoveryCode(recoveryCode);
      if (!(await withReserve(c.var.db, () => replaceRecoveryCode(c.var.db, c.var.claim, hash))))
        throw notSignedIn();
      await keepJournal(c.env, shard);
      return c.json<RecoveryCodeAnswer>({ recoveryCode });
    })
    .post('/me/recovery-code/check', signedIn, jsonBody(codeRequest), async (c) => {
      const hash = await hashRecoveryCode(c.req.valid('json').recoveryCode);
      return c.json<CodeCheckAnswer>({ works: await hasRecoveryHash(c.var.db, c.var.player.id, hash) });
    })
    .post('/me/recovery-code/saved', signedIn, jsonBody(codeRequest), async (c) => {
      await markCodeSaved(
        c.var.db,
        c.var.player.id,
        await hashRecoveryCode(c.req.valid('json').recoveryCode),
      );
      return c.json(await accessOf(c));
    })
    .post('/me/passkeys', signedIn, jsonBody(passkeyRequest), async (c) => {
      const passkey = await verifyNewPasskey(c, c.req.valid('json'));
      await addPasskey(c.var.db, c.var.claim, passkey);
      const access = await accessOf(c);
      if (!access.passkeys.some(({ id }) => id === passkey.id))
        throw new ApiError(
          'too-many-passkeys',
          `An account can have ${MOST_PASSKEYS} passkeys. Remove one first.`,
        );
      return c.json(access, 201);
    })
    .delete('/me/passkeys/:id', signedIn, async (c) => {
      const idHash = await hashSecret(c.req.param('id'));
      return c.json(await shutOut(c, () => removePasskey(c.var.db, c.var.claim, idHash)));
    })
    .delete('/me/devices/:id', signedIn, async (c) =>
      c.json(await shutOut(c, () => endDevice(c.var.db, c.var.claim, c.req.param('id')))),
    )
    .delete('/me/devices', signedIn, async (c) =>
      c.json(await shutOut(c, () => endOtherDevices(c.var.db, c.var.claim))),
    );
}

async function accessOf(c: SignedIn): Promise<AccessAnswer> {
  const { hostname } = new URL(c.env.HOME_ORIGIN || c.req.url);
  const access = await readAccess(c.var.db, c.var.claim, whereaboutsOf(c), hostname);
  // Another device ended this session while the request was under way, so the request changed nothing.
  if (!access.devices[0]?.isCurrent) throw notSignedIn();
  return access;
}

/** It must work on a full shard too, and outlast a restore. */
async function shutOut(c: SignedIn, work: () => Promise<void>): Promise<AccessAnswer> {
  await withReserve(c.var.db, work);
  await keepJournal(c.env, shardOf('playerId', c.var.player.id));
  return accessOf(c);
}
