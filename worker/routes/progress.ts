import { Hono } from 'hono';
import * as z from 'zod/mini';
import { PROGRESS_LIMITS, progressSchema } from '../../engine/park/progress.ts';
import type { ProgressBody } from '../contract.ts';
import { addProgress, readProgress } from '../db/progress.ts';
import { readBody } from '../http/body.ts';
import { requireSession } from '../players/session.ts';
import type { AppEnv } from '../scope.ts';

const progressBody: z.ZodMiniType<ProgressBody> = z.object(
  { progress: progressSchema },
  'must be an object with "progress"',
);

export function progressRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .get('/me/progress', async (c) => {
      const { id } = await requireSession(c);
      return c.json<ProgressBody>({ progress: (await readProgress(c.env.db, id)).facts });
    })
    .put('/me/progress', async (c) => {
      const { id } = await requireSession(c);
      // The usual limit would end syncing after about fifteen months of daily play.
      const { progress } = await readBody(c.req.raw, progressBody, PROGRESS_LIMITS.bytes);
      return c.json<ProgressBody>({ progress: await addProgress(c.env.db, id, progress) });
    });
}
