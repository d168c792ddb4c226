import { Hono } from 'hono';
import { askCaretaker } from '../db/caretakers.ts';
import { shardOf } from '../db/shard-names.ts';
import { answerJson } from '../http/answers.ts';
import { enforceLimit } from '../http/guards.ts';
import type { AppEnv } from '../http/scope.ts';
import { signedIn } from '../players/session-cookie.ts';

/** What the privacy notice needs: whom to write to, and a player's own data. */
export function privacyRoutes() {
  return new Hono<AppEnv>()
    .get('/contact', (c) => c.json({ contact: c.env.CONTACT || null }))
    .get('/me/data', signedIn, async (c) => {
      const { id } = c.var.player;
      // It reads every row of the player's, so it counts as a write does.
      await enforceLimit(c.env.WRITE_LIMIT, id);
      const data = await askCaretaker(c.env, shardOf('playerId', id), (caretaker) =>
        caretaker.playerData(id),
      );
      c.header('Content-Disposition', 'attachment; filename="bustle-park-data.json"');
      return answerJson<Record<string, object[]>>(c, data, 'no-store');
    });
}
