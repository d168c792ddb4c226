import { Hono } from 'hono';
import { answerJson } from '../http/answers.ts';
import { enforceLimit } from '../http/guards.ts';
import type { AppEnv } from '../http/scope.ts';
import { signedIn } from '../players/session-cookie.ts';
import { readPlayerData } from './queries.ts';

/** What the privacy notice needs: whom to write to, and a player's own data. */
export function privacyRoutes() {
  return new Hono<AppEnv>()
    .get('/contact', (c) => c.json({ contact: c.env.CONTACT || null }))
    .get('/me/data', signedIn, async (c) => {
      const { id } = c.var.player;
      // It reads every row of the player's, so it counts as a write does.
      await enforceLimit(c.env.WRITE_LIMIT, id);
      c.header('Content-Disposition', 'attachment; filename="bustle-park-data.json"');
      return answerJson<Record<string, object[]>>(c, await readPlayerData(c.var.db, id), 'no-store');
    });
}
