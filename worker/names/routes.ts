import { sql } from 'drizzle-orm';
import { Hono } from 'hono';
import * as z from 'zod/mini';
import { reports } from '../db/schema.ts';
import { jsonBody, textField } from '../http/body.ts';
import { limitByAddress } from '../http/guards.ts';
import type { AppEnv } from '../http/scope.ts';
import { MAX_CODE_UNITS } from './names.ts';
import type { ReportRequest } from './types.ts';

// The name is not put to the nickname's rules, since what is reported may be a name that they would now refuse.
const reportRequest: z.ZodMiniType<ReportRequest> = z.object(
  {
    name: textField('must be text', MAX_CODE_UNITS).check(
      z.minLength(1, 'must not be empty'),
      z.regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]*$/u, 'has characters that no name has'),
    ),
    place: z.enum(['ranking', 'league', 'club', 'race'], 'must be "ranking", "league", "club" or "race"'),
  },
  'must be an object with "name" and "place"',
);

/** A report keeps nothing of who sent it. Racers need not sign in, so neither does this route ask it. */
export function reportRoutes() {
  return new Hono<AppEnv>().post(
    '/reports',
    limitByAddress('REPORT_LIMIT'),
    jsonBody(reportRequest),
    async (c) => {
      const { name, place } = c.req.valid('json');
      const latest = { place, atMs: c.env.nowMs };
      await c.env.db((orm) =>
        orm
          .insert(reports)
          .values({ name: name.normalize('NFC'), count: 1, ...latest })
          .onConflictDoUpdate({ target: reports.name, set: { count: sql`${reports.count} + 1`, ...latest } }),
      );
      return c.body(null, 204);
    },
  );
}
