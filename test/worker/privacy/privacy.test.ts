import { expect, test } from 'vitest';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { expectRefusal, signUp, solved, TODAY, useServer, Visitor } from '../support.ts';

const server = useServer({ shards: 2, vars: { CONTACT: 'owner@example.com' } });

test('the contact is the one that was deployed', async () => {
  expect((await new Visitor(server).get('/api/contact')).json).toEqual({ contact: 'owner@example.com' });
});

test("a player's download has all their rows, readably, and no secret or other player", async () => {
  const players = [await signUp(server, '"민아" \\ 🎡'), await signUp(server, 'Otto')];
  const run = solved(TODAY, 61_234);
  const { club } = (await players[0].send('POST', '/api/clubs', { name: 'Teacups' })).json;
  for (const player of players) {
    await player.send('POST', '/api/clubs/join', { invite: club.invite });
    await player.submit(TODAY, { ...run, tries: 2 });
    await player.send('POST', '/api/me/sync', { since: 0, facts: { 'park.cleared': { campaign: 7 } } });
    await player.send('POST', '/api/me/link');
  }

  for (const [index, player] of players.entries()) {
    const { json, text, headers } = await player.get('/api/me/data');
    expect(json).toMatchObject({
      players: [{ id: player.id, name: ['"민아" \\ 🎡', 'Otto'][index] }],
      sessions: [{ expiresAtMs: expect.any(Number) }],
      links: [{ expiresAtMs: expect.any(Number) }],
      entries: [{ date: TODAY, stars: 3, peak: dailyLevel(TODAY).minBays, ms: 61_234, tries: 2, run }],
      clubs: [{ name: 'Teacups', seat: { playerId: player.id } }],
      fact_pages: [{ facts: { 'park.cleared': { campaign: [expect.any(Number), 7] } } }],
    });
    expect(text).not.toMatch(new RegExp(`hash|${club.invite}|${players[1 - index].id}`, 'i'));
    expect(headers.get('Cache-Control')).toBe('no-store');
  }
  expectRefusal(await new Visitor(server).get('/api/me/data'), 401, 'not-signed-in');
});

test('every table of the database that names a player is in the download', async () => {
  const { results } = await server.sql(
    "select name from sqlite_schema where type = 'table' and sql like '%player_id%'",
  );
  const { json } = await (await signUp(server)).get('/api/me/data');
  expect(results.length).toBeGreaterThan(3);
  expect(Object.keys(json)).toEqual(expect.arrayContaining(results.map(({ name }) => name)));
});
