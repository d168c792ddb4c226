import type { Context } from 'hono';

/** Thrown by a route, and answered as Cloudflare words a refusal. */
export class Refused extends Error {
  constructor(
    readonly code: number,
    message: string,
    readonly status = 400,
  ) {
    super(message);
  }
}

export const ok = (c: Context, result: unknown) =>
  c.json({ success: true, errors: [], messages: [], result });

export function paged(c: Context, items: unknown[]) {
  const [page, per_page] = [Number(c.req.query('page') ?? 1), Number(c.req.query('per_page') ?? 20)];
  const result = items.slice((page - 1) * per_page, page * per_page);
  const result_info = { page, per_page, count: result.length, total_count: items.length };
  return c.json({ success: true, errors: [], messages: [], result, result_info });
}
