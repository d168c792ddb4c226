// The routes of KV's keys, over `cloud.keys`. A page of the list is short, as the real one's may be.
import { Hono } from 'hono';
import { ok, Refused } from './answers.ts';

const KEYS_A_PAGE = 2;

export function mockKeys(cloud) {
  return new Hono()
    .basePath('/client/v4/accounts/:account/storage/kv/namespaces/:id')
    .use('/:route{keys|bulk.*}', (c, next) => {
      if (cloud.namespaces.some(({ id }) => id === c.req.param('id'))) return next();
      throw new Refused(10013, 'namespace not found', 404);
    })
    .get('/keys', (c) => {
      const { prefix = '', cursor = '' } = c.req.query();
      const later = [...cloud.keys.keys()].filter((name) => name.startsWith(prefix) && name > cursor).sort();
      const result = later.slice(0, KEYS_A_PAGE).map((name) => ({ name }));
      const result_info = { cursor: later.length > KEYS_A_PAGE ? result.at(-1).name : '' };
      return c.json({ success: true, errors: [], result, result_info });
    })
    .post('/bulk/get', async (c) => {
      const { keys } = await c.req.json();
      if (keys.length > 100) throw new Refused(10029, 'You can request a maximum of 100 keys');
      return ok(c, { values: Object.fromEntries(keys.map((key) => [key, cloud.keys.get(key) ?? null])) });
    })
    .put('/bulk', async (c) => {
      const pairs = await c.req.json();
      if (pairs.some(({ expiration_ttl }) => !(expiration_ttl >= 60)))
        throw new Refused(10034, 'Invalid expiration_ttl');
      for (const { key, value } of pairs) cloud.keys.set(key, value);
      return ok(c, { successful_key_count: pairs.length, unsuccessful_keys: [] });
    });
}
