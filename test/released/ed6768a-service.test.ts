import { describe, expect, test } from 'vitest';
import { dailyLevel } from '../../engine/park/daily.ts';
import { runOperator } from '../cli/support.ts';
import { expectCountersToEqualRecount, timed, Visitor } from '../worker/support.ts';
import { BACKUP, FACT_KINDS, LINKS, SERVICE, useReleasedDatabase } from './ed6768a.ts';
import { useServerOn } from './support.ts';

const DATE = '2026-03-10';

const useRestoredBackup = () =>
  useServerOn((dataDir) => runOperator(['--data', dataDir, 'restore', BACKUP, '--yes']), SERVICE.now);

/** A later release may add fields to an answer. */
async function expectAnswers(visitor: Visitor, answers: Record<string, object>) {
  for (const [path, answer] of Object.entries(answers))
    expect((await visitor.get(path)).json, path).toMatchObject(answer);
}

test('every kind of fact of the release has a fixture', () => {
  expect(Object.keys(SERVICE.players[0].facts).sort()).toEqual(FACT_KINDS);
});

describe.each([
  ['its data folder', useReleasedDatabase],
  ['its backup', useRestoredBackup],
])('from %s', (_, useServer) => {
  const server = useServer();
  const visitorOf = (name: string) =>
    new Visitor(server, { Cookie: SERVICE.players.find(({ player }) => player.name === name).cookie });
  const rowsOf = async (sql: string) =>
    (await Promise.all([0, 1].map((shard) => server.shard(shard).sql(sql)))).flatMap(
      ({ results }) => results,
    );

  test('boards, rankings and runs are the same, with the rank counters right on both shards', async () => {
    await expectAnswers(new Visitor(server), SERVICE.answers);
    for (const shard of [0, 1]) await expectCountersToEqualRecount(server.shard(shard));
  });

  test.each(SERVICE.players)(
    '$player.name has the same ranks, clubs and facts, by the old cookie and by the recovery code',
    async ({ player, recoveryCode, answers, facts }) => {
      await expectAnswers(visitorOf(player.name), answers);
      const elsewhere = new Visitor(server);
      await elsewhere.send('POST', '/api/session', { recoveryCode });
      const synced = await elsewhere.send('POST', '/api/me/sync', { since: 0, facts: {} });
      expect(synced.json.facts).toEqual(facts);
    },
  );

  test('a barred player, and one whose entry was removed, are still refused', async () => {
    const statusOf = async (name: string) =>
      (await visitorOf(name).submit(DATE, timed(dailyLevel(DATE).solution, 95_000))).status;
    expect([await statusOf('Troll'), await statusOf('Speedy'), await statusOf('Sam')]).toEqual([
      403, 403, 200,
    ]);
  });

  test('the reports, the log and the counts are kept', async () => {
    expect(await rowsOf('select name, place from reports order by name')).toEqual([
      { name: 'Speedy', place: 'ranking' },
      { name: 'Troll', place: 'club' },
    ]);
    expect(
      (await rowsOf('select action from operator_log order by at_ms')).map(({ action }) => action),
    ).toEqual(['bar', 'erase', `remove ${DATE}`]);
    const [firstDay] = await rowsOf('select * from daily_counts order by day');
    expect(JSON.parse(firstDay.counts)).toMatchObject({ newcomers: 1, 'board:endless:started': 4 });
  });

  test.each(Object.entries<string>(LINKS.previews))('%s has the same preview', async (link, title) => {
    const { status, text } = await new Visitor(server).get(link);
    expect([status, /og:title" content="([^"]*)/.exec(text)[1]]).toEqual([200, title]);
  });

  test('the invitation still leads into its club', async () => {
    const { json } = await visitorOf('Speedy').send('POST', '/api/clubs/join', {
      invite: server.url + LINKS.shared.club,
    });
    expect(json.club.name).toBe('우리 반');
  });

  test('a club gets its past winners from the entries, and then keeps them without', async () => {
    await server.setNow(Date.parse('2026-04-01T03:00:00Z'));
    const pastWeeks = async () => (await visitorOf('Mina').get('/api/clubs/QJ0C1CTR2HSA')).json.pastWeeks;
    const won = [{ monday: '2026-03-09', winners: [{ name: 'Sam', member: 2 }] }];
    expect(await pastWeeks()).toMatchObject(won);
    await rowsOf('delete from entries');
    expect(await pastWeeks()).toMatchObject(won);
  });
});
