import { beforeEach, expect, test } from 'vitest';
import { noonOf, signUp, TODAY, useServer } from '../support.ts';

const server = useServer();
beforeEach(async () => {
  await server.setNow(noonOf(TODAY));
  await server.restart();
});

/** The status and the number of calls to D1: of a request that meets the error once, of the next, and a second later. */
async function outcomesOf(error: string) {
  const player = await signUp(server);
  async function request() {
    let status = 0;
    const calls = await server.meter(async () => {
      ({ status } = await player.get('/api/me'));
    });
    return `${status} after ${calls.filter(({ binding }) => binding === 'DB').length}`;
  }
  await server.setFaults({ DB: { message: `D1_ERROR: ${error}`, times: 1 } });
  const [first, next] = [await request(), await request()];
  await server.setNow(noonOf(TODAY) + 1000);
  return [first, next, await request()];
}

// The errors are those of "Debug D1" in Cloudflare's documentation.

test.each([
  'D1 DB reset because its code was updated.',
  'Internal error while starting up D1 DB storage caused object to be reset.',
  'Internal error in D1 DB storage caused object to be reset.',
  'Network connection lost.',
  'Replica disconnected from primary.',
  'Cannot resolve D1 DB due to transient issue on remote node.',
  "Can't read from request stream because client disconnected.",
])('"%s" is retried', async (error) => {
  expect(await outcomesOf(error)).toEqual(['200 after 2', '200 after 1', '200 after 1']);
});

test.each([
  'D1 DB is overloaded. Requests queued for too long.',
  'D1 DB is overloaded. Too many requests queued.',
  'D1 DB storage operation exceeded timeout which caused object to be reset.',
  "D1 DB's isolate exceeded its memory limit and was reset.",
  'D1 DB exceeded its CPU time limit and was reset.',
])('"%s" sheds load for a second', async (error) => {
  expect(await outcomesOf(error)).toEqual(['503 after 1', '503 after 0', '200 after 1']);
});

test.each([
  'Exceeded maximum DB size.',
  "Your account has exceeded D1's free tier daily row write limit.",
  'no such column: reset_at: SQLITE_ERROR',
])('"%s" fails its own request and no other', async (error) => {
  expect(await outcomesOf(error)).toEqual(['503 after 1', '200 after 1', '200 after 1']);
});
